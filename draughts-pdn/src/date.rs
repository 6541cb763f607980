//! Italian dates, which put the day first.

const MONTHS: [&str; 12] =
    ["gen", "feb", "mar", "apr", "mag", "giu", "lug", "ago", "set", "ott", "nov", "dic"];

/// A date as the standard has it, `2005.03.12`, from `12/03/2005`, `12 marzo 2005`, `2005` or the like.
pub(crate) fn standard(italian: &str) -> Option<String> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '?';
    let mut parts = Vec::from_iter(italian.split(|c| !is_part(c)).filter(|part| !part.is_empty()));
    let is_year = |part: &&str| part.len() == 4 && (*part == "????" || part.parse::<u16>().is_ok());
    if !parts.first().is_some_and(is_year) {
        parts.reverse();
    }
    let [year, rest @ ..] = &parts[..] else { return None };
    let field = |index: usize, last: usize| match rest.get(index).filter(|part| **part != "??") {
        None => Some("??".to_owned()),
        Some(part) => {
            let named = MONTHS
                .iter()
                .position(|month| index == 0 && part.to_ascii_lowercase().starts_with(month));
            let number = named.map(|month| month + 1).or(part.parse().ok())?;
            (1..=last).contains(&number).then(|| format!("{number:02}"))
        }
    };
    let month = field(0, 12)?;
    let is_leap = |year: u16| {
        year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
    };
    let days = match &*month {
        "02" => 28 + usize::from(year.parse().ok().is_none_or(is_leap)),
        "04" | "06" | "09" | "11" => 30,
        _ => 31,
    };
    (is_year(year) && rest.len() <= 2).then_some(format!("{year}.{month}.{}", field(1, days)?))
}
