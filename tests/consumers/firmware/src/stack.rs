//! Measures stack use: paint the free RAM, make the call, and see how much paint is gone.

use core::arch::asm;
use core::hint::black_box;

use calls::Call;

const PAINT: u32 = 0xC0DE_5AFE;

unsafe extern "C" {
    /// The first word past the statics. Both runtimes define it, and grow the stack down to it.
    static mut __sheap: u32;
}

/// The answer of `call`, and the bytes of stack that it took.
#[inline(never)]
pub fn measure(call: Call, n: usize, index: u64) -> (u64, usize) {
    let (bottom, top) = (&raw mut __sheap, pointer());
    // Plain loops: a helper's frame would lie in the very memory that they paint and read.
    let mut word = bottom;
    while word < top {
        // SAFETY: nothing lives between the statics and the stack pointer, as there is no heap
        // and no interrupt is enabled.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }
    let answer = black_box(call)(n, index);
    word = bottom;
    // SAFETY: these are the words that were painted above.
    while word < top && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    (answer, top.addr() - word.addr())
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
