//! Acting on Ctrl-C before it ends the process.
//!
//! A crate for signals, with `libc` under it, would add a third to the build of every dependent
//! that keeps the default features. These two calls and numbers are the same on every Unix.

#![allow(unsafe_code, reason = "`std` has no signals")]

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering};
use std::thread;
use std::time::Duration;

unsafe extern "C" {
    fn signal(number: c_int, handler: usize) -> usize;
    safe fn raise(number: c_int) -> c_int;
}

/// `SIGINT`, `SIGQUIT` and `SIGTERM`.
const ENDING: [c_int; 3] = [2, 3, 15];
/// `SIG_DFL` and `SIG_IGN`.
const DEFAULT: usize = 0;
const IGNORE: usize = 1;

static CAUGHT: AtomicI32 = AtomicI32::new(0);

extern "C" fn catch(number: c_int) {
    CAUGHT.store(number, Ordering::Relaxed);
}

/// Has a thread call `last` when a signal is about to end the process. Returns whether it could.
pub(super) fn before_dying(last: fn()) -> bool {
    let watch = move || {
        while CAUGHT.load(Ordering::Relaxed) == 0 {
            thread::sleep(Duration::from_millis(10));
        }
        last();
        // Dying of the signal, and not by `exit`, is what stops a shell's loop.
        let number = CAUGHT.load(Ordering::Relaxed);
        // SAFETY: the default action runs no code of ours.
        unsafe { signal(number, DEFAULT) };
        raise(number);
    };
    let watching = thread::Builder::new().spawn(watch).is_ok();
    for number in ENDING.into_iter().filter(|_| watching) {
        // SAFETY: `catch` only stores to an atomic, which a handler may do.
        unsafe {
            // A job that was started with a signal ignored goes on ignoring it.
            if signal(number, catch as extern "C" fn(c_int) as usize) == IGNORE {
                signal(number, IGNORE);
            }
        }
    }
    watching
}
