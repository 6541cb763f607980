//! Bytes to text, a piece at a time, with `\n` for every line end.

use std::io::{self, Read};

/// How many bytes are read at a time.
const CHUNK: usize = 64 << 10;
/// Windows-1252 from 0x80 to 0x9f; above that it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// Each line is UTF-8 if it can be, and Windows-1252 if not: files get joined.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: R,
    /// Read, but not decoded yet.
    pending: Vec<u8>,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Decoder<R> {
        Decoder { source, pending: Vec::new(), encoding: None, after_carriage_return: false }
    }

    /// Appends some text, and says whether more may follow.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let more = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut self.pending)? == CHUNK;
        let encoding = *self.encoding.get_or_insert_with(|| sniff(&mut self.pending));
        let whole = if more { whole_part(&self.pending, encoding) } else { self.pending.len() };
        let piece = decode(&self.pending[..whole], encoding);
        self.pending.drain(..whole);

        let rest =
            piece.strip_prefix('\n').filter(|_| self.after_carriage_return).unwrap_or(&piece);
        for (index, part) in rest.split('\r').enumerate() {
            if index > 0 && !part.starts_with('\n') {
                text.push('\n');
            }
            text.push_str(part);
        }
        self.after_carriage_return = piece.ends_with('\r');
        Ok(more)
    }
}

/// Tells the encoding from the first bytes, and drops a byte-order mark.
fn sniff(bytes: &mut Vec<u8>) -> Encoding {
    let (encoding, mark) = match **bytes {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
        [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
        [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
        [1..=255, 0, ..] => (Encoding::Utf16(u16::from_le_bytes), 0),
        [0, 1..=255, ..] => (Encoding::Utf16(u16::from_be_bytes), 0),
        _ => (Encoding::Bytes, 0),
    };
    bytes.drain(..mark);
    encoding
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// How many bytes can be decoded without splitting a line or, failing that, a character.
fn whole_part(bytes: &[u8], encoding: Encoding) -> usize {
    match encoding {
        Encoding::Bytes => {
            bytes.iter().rposition(is_line_end).map(|end| end + 1).unwrap_or_else(|| {
                let starts_a_character = |&at: &usize| bytes[at] & 0xc0 != 0x80;
                (bytes.len() - 4..bytes.len()).rfind(starts_a_character).unwrap_or(bytes.len())
            })
        }
        Encoding::Utf16(unit) => {
            let even = bytes.len() & !1;
            let half_a_pair = (0xd800..0xdc00).contains(&unit([bytes[even - 2], bytes[even - 1]]));
            if half_a_pair { even - 2 } else { even }
        }
    }
}

fn decode(bytes: &[u8], encoding: Encoding) -> String {
    if let Encoding::Utf16(unit) = encoding {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
        return char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(is_line_end) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| match byte {
                0x80..=0x9f => WINDOWS_1252[usize::from(byte - 0x80)],
                _ => char::from(byte),
            })),
        }
    }
    text
}
