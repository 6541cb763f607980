use super::arithmetic::Coder;

/// The chance of a yes in one context, from the answers so far.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    chance: u16,
    seen: u16,
}

impl Estimate {
    pub(super) const EVEN: Estimate = Estimate { chance: 1 << 15, seen: 0 };
    /// The share of the way that an answer moves the chance, in 65,536ths, by how many were seen.
    const RATES: [u16; 128] = {
        let (mut rates, mut seen) = ([0; 128], 0);
        while seen < rates.len() {
            rates[seen] = ((2 << 16) / (2 * seen + 3)) as u16;
            seen += 1;
        }
        rates
    };

    /// Writes `answer`, or reads one in its place.
    #[inline(always)]
    pub(super) fn code(&mut self, coder: &mut impl Coder, answer: bool) -> bool {
        let answer = coder.code(answer, self.chance);
        let rate = u32::from(Estimate::RATES[usize::from(self.seen) % Estimate::RATES.len()]);
        let share = |room: u16| ((u32::from(room) * rate) >> 16) as u16;
        self.chance = if answer {
            self.chance + share(!self.chance)
        } else {
            self.chance - share(self.chance)
        };
        self.seen += u16::from(usize::from(self.seen) + 1 < Estimate::RATES.len());
        answer
    }
}
