//! Playing a level.

use std::ffi::c_char;
use std::sync::Arc;

use blockade_gen::api::{self, Error, json};
use bytemuck::CheckedBitPattern;
use serde::Serialize;

use crate::boundary::{bad_argument, give, give_text, optional, put, read, run};
use crate::memory;
use crate::types::{EventList, Level, Move, MoveList, Rating, State, Status};

/// One player's game of one level. It belongs to the thread that made or last adopted it, and gives
/// any other BLOCKADE_STATUS_BUSY. Any thread may free it.
pub struct Session;

fn keep(session: api::Session) -> *mut Session {
    memory::keep_handle(blockade_native::Session::new(session))
}

fn find(session: *mut Session) -> Result<Arc<blockade_native::Session>, Error> {
    memory::find("session", session.cast())
}

/// The JSON of what `call` gives.
fn ask<T: Serialize>(
    session: *mut Session,
    call: impl FnOnce(&mut api::Session) -> Result<T, Error>,
) -> Result<String, Error> {
    find(session)?.with(|it| Ok(json::write(&call(it)?)))
}

/// C may put any number in an enum, so the bits are checked before they are taken for a move.
unsafe fn checked(step: *const Move) -> Result<api::Move, Error> {
    // SAFETY: `Bits` has the layout of `Move`, and any bits will do for it.
    let bits = unsafe { step.cast::<<Move as CheckedBitPattern>::Bits>().as_ref() };
    if !Move::is_valid_bit_pattern(bits.ok_or_else(|| bad_argument("step", "is NULL"))?) {
        return Err(bad_argument("step", "has a tag, direction or part that is out of range"));
    }
    // SAFETY: it has just been checked.
    json::read(&json::write(unsafe { &*step }))
}

fn or_minus_one(count: Option<usize>) -> i32 {
    count.map_or(-1, |count| count as i32)
}

/// Starts playing a level. Nothing is searched until a hint or a rating is asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_new(
    level: *const c_char,
    options: *const c_char,
    out: *mut *mut Session,
) -> Status {
    unsafe {
        put(out, || {
            Ok(keep(api::Session::new(&read("level", level)?, &optional("options", options)?)))
        })
    }
}

/// Takes up a saved game, with its undo and redo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_resume(
    saved: *const c_char,
    out: *mut *mut Session,
) -> Status {
    unsafe { put(out, || api::Session::resume(&read("saved", saved)?).map(keep)) }
}

/// The game as JSON, level and all, for `blockade_session_resume`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_save(
    session: *mut Session,
    out: *mut *const c_char,
) -> Status {
    unsafe { give_text(out, || ask(session, |it| Ok(it.save()))) }
}

/// Gives the session to this thread, unless a call on it is running.
#[unsafe(no_mangle)]
pub extern "C" fn blockade_session_adopt(session: *mut Session) -> Status {
    run(|| find(session)?.adopt())
}

/// The level being played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_level(
    session: *mut Session,
    out: *mut *const Level,
) -> Status {
    unsafe { give(out, || find(session)?.with(|it| Ok(json::write(it.level())))) }
}

/// All that play can change, as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_state(
    session: *mut Session,
    out: *mut *const State,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.state()))) }
}

/// What can be played now: nothing, once the level is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_legal_moves(
    session: *mut Session,
    out: *mut *const MoveList,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.legal_moves()))) }
}

/// The moves that led to the present state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_history(
    session: *mut Session,
    out: *mut *const MoveList,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.history()))) }
}

/// Plays a move, forgetting any that were undone, and says what happened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_play(
    session: *mut Session,
    step: *const Move,
    out: *mut *const EventList,
) -> Status {
    unsafe { give(out, || ask(session, |it| it.play(checked(step)?))) }
}

/// The same for a move in JSON.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_play_json(
    session: *mut Session,
    step: *const c_char,
    out: *mut *const EventList,
) -> Status {
    unsafe { give(out, || ask(session, |it| it.play(read("step", step)?))) }
}

/// Takes back the last move, if there is one, and says what changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_undo(
    session: *mut Session,
    out: *mut *const EventList,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.undo()))) }
}

/// Plays the last undone move again, if there is one, and says what happened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_redo(
    session: *mut Session,
    out: *mut *const EventList,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.redo()))) }
}

/// Takes back every move, and says what changed. They can still be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_reset(
    session: *mut Session,
    out: *mut *const EventList,
) -> Status {
    unsafe { give(out, || ask(session, |it| Ok(it.reset()))) }
}

/// Whether there is a move to undo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_can_undo(
    session: *mut Session,
    out: *mut bool,
) -> Status {
    unsafe { put(out, || find(session)?.with(|it| Ok(it.can_undo()))) }
}

/// Whether there is a move to redo.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_can_redo(
    session: *mut Session,
    out: *mut bool,
) -> Status {
    unsafe { put(out, || find(session)?.with(|it| Ok(it.can_redo()))) }
}

/// Whether the level is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_is_won(session: *mut Session, out: *mut bool) -> Status {
    unsafe { put(out, || find(session)?.with(|it| Ok(it.is_won()))) }
}

/// The moves made, to set against par. In wire, the parts on the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_moves(session: *mut Session, out: *mut usize) -> Status {
    unsafe { put(out, || find(session)?.with(|it| Ok(it.moves()))) }
}

/// The next move of a shortest win. NULL if the level is won, or can no longer be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_hint(
    session: *mut Session,
    out: *mut *const Move,
) -> Status {
    unsafe { give(out, || ask(session, |it| it.hint())) }
}

/// Every move of a shortest win from here. NULL if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_way_to_win(
    session: *mut Session,
    out: *mut *const MoveList,
) -> Status {
    unsafe { give(out, || ask(session, |it| it.way_to_win())) }
}

/// The fewest further moves that win, or -1 if the level can no longer be won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_distance(session: *mut Session, out: *mut i32) -> Status {
    unsafe { put(out, || find(session)?.with(|it| it.distance().map(or_minus_one))) }
}

/// Whether only undoing or resetting can still lead to a win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_is_stuck(
    session: *mut Session,
    out: *mut bool,
) -> Status {
    unsafe { put(out, || find(session)?.with(|it| it.is_stuck())) }
}

/// The level's rating, which is worked out once if it is not stored. NULL if it cannot be won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_rating(
    session: *mut Session,
    out: *mut *const Rating,
) -> Status {
    unsafe { give(out, || ask(session, |it| it.rating())) }
}

/// The level's optimum, or -1 if it cannot be won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_par(session: *mut Session, out: *mut i32) -> Status {
    unsafe { put(out, || find(session)?.with(|it| it.par().map(or_minus_one))) }
}

/// The stars, 1 to 3, that the win earns, or 0 until the level is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn blockade_session_stars(session: *mut Session, out: *mut u8) -> Status {
    unsafe { put(out, || find(session)?.with(|it| Ok(it.stars()?.unwrap_or(0)))) }
}
