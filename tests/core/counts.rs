use const_queens::reference::{scan, sets};
use const_queens::{
    Queens, checked_count, checked_count_unique, count, count_unique, known, search,
};

#[test]
fn every_counter_agrees_with_the_textbook_ones() {
    for n in 0..=10 {
        let expected = scan::count(n);
        assert_eq!([sets::count(n), search::count(n), count(n)], [expected; 3], "n = {n}");
        assert_eq!(known::total(n), Some(expected), "n = {n}");
    }
}

#[test]
fn counts_in_and_past_the_table_are_the_published_ones() {
    for n in 11..=15 {
        assert_eq!(checked_count(n), known::total(n), "n = {n}");
    }
    assert_eq!(Some(Queens::<14>::COUNT), known::total(14));
}

#[test]
fn unique_counts_are_the_published_ones() {
    for n in 0..=14 {
        assert_eq!(checked_count_unique(n), known::unique(n), "n = {n}");
    }
}

/// A lost or mistyped digit in either list would break Burnside's identity with a small surplus.
#[test]
fn the_published_lists_agree_with_each_other() {
    for n in 10..=27 {
        let (total, unique) = (known::total(n).unwrap(), known::unique(n).unwrap());
        let surplus = 8 * unique - total;
        assert!(surplus % 4 == 0 && surplus < 3 * total.isqrt(), "n = {n}");
    }
    assert_eq!((known::total(29), known::unique(29), known::total(usize::MAX)), (None, None, None));
}

#[test]
fn checked_counts_refuse_what_would_overflow() {
    for n in [29, 33, usize::MAX] {
        assert_eq!((checked_count(n), checked_count_unique(n)), (None, None));
    }
}

#[test]
#[should_panic(expected = "checked_count")]
fn a_count_past_the_limit_names_the_way_out() {
    let _ = count(29);
}

#[test]
#[should_panic(expected = "past n = 28")]
fn a_unique_count_past_the_limit_names_it() {
    let _ = count_unique(29);
}
