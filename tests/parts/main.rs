//! Part records: their format, finding them in damaged files, and adding them up.

#[cfg(feature = "cli")]
mod command;
mod messages;
mod records;
mod stored;
mod tally;

/// Appends the checksum, worked out by polynomial division rather than as the library does.
fn seal(body: &str) -> String {
    let mut remainder = u32::MAX;
    for bit in body.bytes().flat_map(|byte| (0..8).map(move |at| u32::from(byte >> at & 1))) {
        remainder = (remainder << 1) ^ if remainder >> 31 == bit { 0 } else { 0x04c1_1db7 };
    }
    format!("{body} crc32={:08x}", !remainder.reverse_bits())
}

/// An intact record that says whatever a test wants.
fn line(counted: &str, n: usize, index: u64, of: u64, subtotal: u64) -> String {
    seal(&format!(
        "queens-part v1 count={counted} split=arms1 n={n} part={index}/{of} subtotal={subtotal}"
    ))
}

/// The same record, but of the other split.
fn by_colours(line: &str) -> String {
    seal(&line.rsplit_once(' ').unwrap().0.replace("arms1", "colours1"))
}

#[test]
fn the_checksum_is_crc_32() {
    assert_eq!(seal("123456789"), "123456789 crc32=cbf43926");
}
