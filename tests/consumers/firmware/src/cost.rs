//! What a call costs in instructions and in stack.

use core::arch::asm;
use core::hint::black_box;

use calls::Call;

use crate::clock;

const PAINT: u32 = 0xC0DE_5AFE;

unsafe extern "C" {
    /// The first word past the statics. Both runtimes define it, and grow the stack down to it.
    static mut __sheap: u32;
}

/// The answer of `call`, and the instructions that it took. The clock must have been started.
pub fn instructions(call: Call, n: usize, index: u64) -> (u64, u64) {
    let (answer, ticks) = timed(call, n, index);
    (answer, clock::instructions(ticks))
}

#[inline(always)]
fn timed(call: Call, n: usize, index: u64) -> (u64, u32) {
    let before = clock::now();
    let answer = black_box(call)(n, index);
    (answer, clock::now().wrapping_sub(before))
}

/// As [`instructions`], and the bytes of stack too: it paints the free RAM, makes the call, and
/// sees how much paint is gone.
#[inline(never)]
pub fn instructions_and_stack(call: Call, n: usize, index: u64) -> (u64, u64, usize) {
    let (bottom, top) = (&raw mut __sheap, pointer());
    // Plain loops: a helper's frame would lie in the very memory that they paint and read.
    let mut word = bottom;
    while word < top {
        // SAFETY: nothing lives between the statics and the stack pointer, as there is no heap
        // and no interrupt is enabled.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }
    let (answer, ticks) = timed(call, n, index);
    word = bottom;
    // SAFETY: these are the words that were painted above.
    while word < top && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    (answer, clock::instructions(ticks), top.addr() - word.addr())
}

#[inline(always)]
fn pointer() -> *mut u32 {
    let pointer;
    // SAFETY: it only reads a register.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("mov {}, sp", out(reg) pointer, options(nomem, nostack));
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) pointer, options(nomem, nostack));
    }
    pointer
}
