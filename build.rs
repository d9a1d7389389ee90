//! Runs the library's own search and writes the tables that `src/table/mod.rs` embeds.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, error::Error, fs};

#[allow(unreachable_pub, reason = "the library exports them")]
#[path = "src/limits.rs"]
mod limits;
#[allow(dead_code, reason = "the library reads what is packed here")]
#[path = "src/table/pack.rs"]
mod pack;
#[allow(dead_code, unused_imports, unreachable_pub, reason = "the library needs more of it")]
#[path = "src/search/mod.rs"]
mod search;

fn main() -> Result<(), Box<dyn Error>> {
    for source in ["build.rs", "src/limits.rs", "src/table/pack.rs", "src/search"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    // `cfg!` would describe the host.
    let pointer_width: u32 = env::var("CARGO_CFG_TARGET_POINTER_WIDTH")?.parse()?;

    let counts: Vec<u64> = (0..=limits::MAX_TABLE_SIZE).map(search::count).collect();
    let mut code = format!("const COUNTS: [u32; {}] = {counts:?};\n", counts.len());
    let mut arms = String::new();
    for (n, &count) in counts.iter().enumerate().take(limits::MAX_STORED_BOARDS_SIZE + 1) {
        let bytes = packed_boards(n, count, pack::spacing(n, pointer_width));
        let len = bytes.len();
        fs::write(out.join(format!("{n}.bin")), bytes)?;
        // One static for each n, so that a program links only the tables it names.
        writeln!(code, r#"static BOARDS_{n}: [u8; {len}] = *include_bytes!("{n}.bin");"#)?;
        write!(arms, "{n} => Some(&BOARDS_{n}), ")?;
    }
    writeln!(code, "#[inline] const fn packed(n: usize) -> Option<&'static [u8]> {{")?;
    writeln!(code, "    match n {{ {arms}_ => None }}\n}}")?;
    Ok(fs::write(out.join("tables.rs"), code)?)
}

/// The first half of the `count` boards of size `n`; the rest are their mirror images.
fn packed_boards(n: usize, count: u64, spacing: usize) -> Vec<u8> {
    let mut stepper = search::Stepper::new(n, n);
    let mut bytes = Vec::new();
    for index in 0..count.div_ceil(2) as usize {
        assert!(stepper.step(), "the stepper finds fewer boards than the counter for n = {n}");
        if index % spacing == 0 {
            bytes.extend(pack::pack(stepper.columns()));
        }
    }
    bytes
}
