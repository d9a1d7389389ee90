//! Counts instructions. QEMU's `-icount` moves the clock on by a fixed time for each one, so the
//! runners in `.cargo/config.toml` and the arithmetic here go together.

use core::arch::asm;

/// Starts the clock, and checks it against a loop of a known length.
pub fn start() {
    const TURNS: u32 = 100_000;
    machine::start();
    let before = now();
    // SAFETY: it only counts a register down.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("2: subs {0}, #1", "bne 2b", inout(reg) TURNS => _, options(nostack));
        #[cfg(target_arch = "riscv32")]
        asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) TURNS => _, options(nostack));
    }
    let counted = instructions(now().wrapping_sub(before));
    assert!(counted.abs_diff(2 * u64::from(TURNS)) < 20, "the clock counts {counted}");
}

pub use machine::{instructions, now};

/// The nRF51's TIMER0, which ticks every 1,000 ns while an instruction takes 1,024.
#[cfg(target_arch = "arm")]
mod machine {
    const START: usize = 0x000;
    const CAPTURE: usize = 0x040;
    const BIT_MODE: usize = 0x508;
    const PRESCALER: usize = 0x510;
    const CAPTURED: usize = 0x540;

    const fn register(offset: usize) -> *mut u32 {
        (0x4000_8000 + offset) as *mut u32
    }

    pub fn start() {
        // 32 bits, at 16 MHz / 2⁴.
        for (offset, value) in [(BIT_MODE, 3), (PRESCALER, 4), (START, 1)] {
            // SAFETY: these are the timer's registers, and nothing else uses it.
            unsafe { register(offset).write_volatile(value) };
        }
    }

    #[inline(always)]
    pub fn now() -> u32 {
        // SAFETY: as above.
        unsafe {
            register(CAPTURE).write_volatile(1);
            register(CAPTURED).read_volatile()
        }
    }

    pub fn instructions(ticks: u32) -> u64 {
        u64::from(ticks) * 1_000 / 1_024
    }
}

/// The processor's own count.
#[cfg(target_arch = "riscv32")]
mod machine {
    pub fn start() {}

    #[inline(always)]
    pub fn now() -> u32 {
        let retired;
        // SAFETY: it only reads a register.
        unsafe { core::arch::asm!("csrr {}, minstret", out(reg) retired, options(nostack)) };
        retired
    }

    pub fn instructions(ticks: u32) -> u64 {
        ticks.into()
    }
}
