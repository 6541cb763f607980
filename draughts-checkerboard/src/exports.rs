//! The three functions that the host looks for.

#![allow(unsafe_code)]

use core::ffi::{CStr, c_char, c_int};
use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::atomic::{AtomicI32, AtomicU8, Ordering::Relaxed},
    thread,
    time::Instant,
};

use draughts_bot::engine::Value;

use crate::{
    board::{self, Board, CbMove},
    commands, move_list,
    player::Time,
    settings::first_word,
};

/// The host's threads may have a tenth of a megabyte.
const STACK_BYTES: usize = 16 << 20;
const TEXT_BYTES: usize = 1_024;
/// The host reads a name or a path into a smaller buffer.
const SHORT_TEXT_BYTES: usize = 256;

const DRAW: c_int = 0;
const WIN: c_int = 1;
const LOSS: c_int = 2;
const UNKNOWN: c_int = 3;

/// Does some work on a stack of our own. `None` if it panics, or no thread can be started.
fn guarded<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    let run = || {
        thread::scope(|scope| {
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, work)
                .ok()?
                .join()
                .ok()
        })
    };
    panic::catch_unwind(AssertUnwindSafe(run)).ok()?
}

/// A buffer of the host's, which another of its threads may read at any time.
#[derive(Clone, Copy)]
struct Text<'a>(&'a [AtomicU8]);

impl Text<'_> {
    /// # Safety
    ///
    /// The pointer is null, or so many bytes can be written there while the text lives.
    unsafe fn new(start: *mut c_char, len: usize) -> Self {
        if start.is_null() {
            return Text(&[]);
        }
        // SAFETY: the caller's promise, and an `AtomicU8` is laid out as a byte.
        Text(unsafe { core::slice::from_raw_parts(start.cast(), len) })
    }

    /// The end comes first, so that the text always has one.
    fn set(self, text: &[u8]) {
        let Some(room) = self.0.len().checked_sub(1) else { return };
        let text = &text[..text.len().min(room)];
        self.0[text.len()].store(0, Relaxed);
        self.0.iter().zip(text).rev().for_each(|(place, &byte)| place.store(byte, Relaxed));
    }
}

/// Plays a move for `color` in `board`, and describes it in `mv` and `status`. It returns 0, 1 or 2
/// for a proved draw, win or loss, and else 3.
///
/// # Safety
///
/// Each pointer is null or valid, `status` for 1,024 bytes. Only `status` and `play_now` may be used
/// by others meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn getmove(
    board: *mut Board,
    color: c_int,
    seconds: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    mv: *mut CbMove,
) -> c_int {
    let time = Time { start: Instant::now(), seconds, info, more_info };
    // SAFETY: the caller's promise, and an `AtomicI32` is laid out as a `c_int`.
    let (board, status, play_now, written) = unsafe {
        (
            board.as_mut(),
            Text::new(status, TEXT_BYTES),
            play_now.cast::<AtomicI32>().as_ref(),
            mv.as_mut(),
        )
    };
    let play = || {
        let board = board.ok_or("there is no board")?;
        let position = board::read(board, color)?;
        if let Some(outcome) = position.outcome() {
            status.set(b"the game is over");
            return Ok(if outcome.winner() == Some(position.turn()) { WIN } else { LOSS });
        }
        let should_stop = || play_now.is_some_and(|it| it.load(Relaxed) != 0);
        let analysis = commands::with_player(position, |player, game| {
            player.search(game, time, |line| status.set(line.as_bytes()), should_stop)
        });
        let best = analysis.best_move().ok_or("the engine found no move")?;
        board::write(&position.play_unchecked(best), board);
        written.into_iter().for_each(|it| *it = CbMove::new(&position, best));
        // With some moves left out, only a win is proved of the position.
        let is_whole = move_list::listed(&position).len() == position.count_legal_moves();
        Ok::<_, String>(match analysis.best_line().proved() {
            Some(Value::Win) => WIN,
            Some(Value::Draw) if is_whole => DRAW,
            Some(Value::Loss) if is_whole => LOSS,
            _ => UNKNOWN,
        })
    };
    guarded(play).unwrap_or_else(|| Err("the engine failed".to_owned())).unwrap_or_else(|error| {
        status.set(format!("error: {error}").as_bytes());
        UNKNOWN
    })
}

/// Answers a command in `reply`, and returns 1; or returns 0 if it is not known.
///
/// # Safety
///
/// Each pointer is null or valid: `command` up to a zero, and `reply` for 1,024 bytes if the command
/// is `about` or `get movelist`, and else for 256.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn enginecommand(command: *const c_char, reply: *mut c_char) -> c_int {
    if command.is_null() {
        return 0;
    }
    // SAFETY: the caller's promise. It is copied, since the reply may go to the same buffer.
    let command = unsafe { CStr::from_ptr(command) }.to_bytes().to_vec();
    let (verb, rest) = first_word(&command);
    let is_long = verb == "about" || verb == "get" && first_word(rest).0 == "movelist";
    let answer = guarded(|| commands::answer(&command)).flatten();
    // SAFETY: the caller's promise.
    let reply = unsafe { Text::new(reply, if is_long { TEXT_BYTES } else { SHORT_TEXT_BYTES }) };
    reply.set(answer.as_deref().unwrap_or(b"?"));
    answer.is_some().into()
}

/// Returns 1 and fills `mv` if `color` can move from one square's number to the other, and else 0.
/// Of two such routes it takes the first by their numbers.
///
/// # Safety
///
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn islegal(
    board: *const Board,
    color: c_int,
    from: c_int,
    to: c_int,
    mv: *mut CbMove,
) -> c_int {
    // SAFETY: the caller's promise.
    let (board, written) = unsafe { (board.as_ref(), mv.as_mut()) };
    let find = || {
        let position = board::read(board?, color).ok()?;
        let fits = |mv: &draughts_core::Move| {
            [mv.from(), mv.to()].map(|it| c_int::from(it.number())) == [from, to]
        };
        Some(CbMove::new(&position, position.legal_moves().into_iter().filter(fits).min()?))
    };
    let found = guarded(find).flatten();
    written.into_iter().zip(found).for_each(|(it, found)| *it = found);
    found.is_some().into()
}

/// Windows calls this as the library is loaded and freed.
#[cfg(windows)]
#[unsafe(no_mangle)]
extern "system" fn DllMain(_: *mut c_char, reason: u32, reserved: *mut c_char) -> c_int {
    const DETACH: u32 = 0;
    // With `reserved` set, the whole process is ending.
    if reason == DETACH && reserved.is_null() {
        drop(panic::catch_unwind(commands::release));
    }
    1
}

/// A path in the host's code page.
#[cfg(windows)]
pub(crate) fn path(bytes: &[u8]) -> PathBuf {
    use std::os::windows::ffi::OsStringExt;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn MultiByteToWideChar(
            page: u32,
            flags: u32,
            from: *const u8,
            len: i32,
            to: *mut u16,
            room: i32,
        ) -> i32;
    }
    const ANSI: u32 = 0;
    let (mut wide, len) = (vec![0; bytes.len()], i32::try_from(bytes.len()).unwrap_or(0));
    // SAFETY: both buffers have at least `len` items.
    let len = unsafe { MultiByteToWideChar(ANSI, 0, bytes.as_ptr(), len, wide.as_mut_ptr(), len) };
    std::ffi::OsString::from_wide(&wide[..len as usize]).into()
}

/// A path as the system has it.
#[cfg(not(windows))]
pub(crate) fn path(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stays_on_our_side() {
        assert_eq!(guarded(|| panic!("on purpose")), None::<()>);
    }

    #[test]
    fn a_long_text_is_cut_to_its_buffer() {
        let buffer = [b'#'; 6].map(AtomicU8::new);
        Text(&buffer[..4]).set(b"too long");
        assert_eq!(&buffer.map(AtomicU8::into_inner), b"too\0##");
    }
}
