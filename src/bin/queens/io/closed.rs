//! Makes writing to a closed stdout fail, as it does in C.
//!
//! Before `main`, Rust's runtime opens `/dev/null` in place of a closed stdout, so the results
//! would be lost with status 0. This gets there first, and opens it for reading only.

use std::fs::File;
use std::os::fd::AsRawFd;

// SAFETY: the loader calls each pointer in this section as a C function. This one cannot panic,
// and only opens files, which needs nothing of Rust's runtime.
#[allow(unsafe_code, reason = "`main` is too late to see that stdout was closed")]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
#[used]
static BEFORE_MAIN: extern "C" fn() = fill_closed_descriptors;

/// A file gets the lowest free descriptor, so a closed stdin is filled on the way.
extern "C" fn fill_closed_descriptors() {
    const STDOUT: i32 = 1;
    while let Ok(null) = File::open("/dev/null")
        && null.as_raw_fd() <= STDOUT
    {
        std::mem::forget(null);
    }
}
