//! Storing through `serde`. What is read is checked, so a stored value cannot break a type's rule.

use core::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, SeqAccess, Unexpected, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::BoardError;
use super::solution::Board;
use super::square::{Attack, Line, Square};

/// As its columns: `[1, 3, 0, 2]`.
impl<const CAPACITY: usize> Serialize for Board<CAPACITY> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.columns().serialize(serializer)
    }
}

/// Refuses what [`Board::new`] refuses.
impl<'de, const CAPACITY: usize> Deserialize<'de> for Board<CAPACITY> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Columns)
    }
}

struct Columns<const CAPACITY: usize>;

impl<'de, const CAPACITY: usize> Visitor<'de> for Columns<CAPACITY> {
    type Value = Board<CAPACITY>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list with the column of each row's queen")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let (mut columns, mut size) = ([0; CAPACITY], 0);
        while let Some(column) = list.next_element()? {
            *columns.get_mut(size).ok_or_else(|| {
                de::Error::custom(format_args!("the board is too large: the limit is {CAPACITY}"))
            })? = column;
            size += 1;
        }
        Board::new(&columns[..size]).map_err(de::Error::custom)
    }
}

/// As its row and its column: `[0, 1]`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.row, self.column).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(row, column)| Self::new(row, column))
    }
}

/// As its two squares, from which the line follows: `[[0, 1], [2, 3]]`.
impl Serialize for Attack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.first, self.second).serialize(serializer)
    }
}

/// Refuses squares that share no line.
impl<'de> Deserialize<'de> for Attack {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (first, second): (Square, Square) = Deserialize::deserialize(deserializer)?;
        first.clash(second).ok_or_else(|| {
            de::Error::custom(format_args!("the queens on {first} and on {second} share no line"))
        })
    }
}

/// As its name: `"row"`, `"column"` or `"diagonal"`.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(LINE_NAMES[*self as usize])
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = deserializer.deserialize_str(VariantIndex(LINE_NAMES))?;
        Ok([Self::Row, Self::Column, Self::Diagonal][index])
    }
}

const LINE_NAMES: &[&str] = &["row", "column", "diagonal"];

/// Implements both traits for `BoardError`, without the compile time of `serde_derive`. A variant
/// has the index that binary formats store, and after `as` the value that carries its fields.
macro_rules! error_variants {
    ($($index:literal => $variant:ident $fields:tt as $value:tt,)*) => {
        const ERROR_NAMES: &[&str] = &[$(stringify!($variant)),*];

        /// As its variant and that variant's fields: `{"TooLarge": [9, 8]}`.
        impl Serialize for BoardError {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                match self {$(
                    Self::$variant $fields => {
                        let name = ERROR_NAMES[$index];
                        to.serialize_newtype_variant("BoardError", $index, name, &$value)
                    }
                )*}
            }
        }

        impl<'de> Visitor<'de> for ErrorVariant {
            type Value = BoardError;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a `BoardError`")
            }

            fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<BoardError, A::Error> {
                let (index, content) = data.variant_seed(VariantIndex(ERROR_NAMES))?;
                match index {
                    $($index => {
                        let $value = content.newtype_variant()?;
                        Ok(BoardError::$variant $fields)
                    })*
                    _ => unreachable!("`VariantIndex` refuses an index that has no name"),
                }
            }
        }
    };
}

error_variants! {
    0 => TooLarge { size, limit } as (size, limit),
    1 => OffBoard(square) as square,
    2 => Blocked(square) as square,
    3 => EmptyRow(row) as row,
    4 => Attack(attack) as attack,
    5 => WrongSize { size, expected } as (size, expected),
    6 => UnknownMark(square) as square,
    7 => NotSquare { row, length, rows } as (row, length, rows),
}

struct ErrorVariant;

impl<'de> Deserialize<'de> for BoardError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("BoardError", ERROR_NAMES, ErrorVariant)
    }
}

/// Reads one of these names, or the index that a binary format stores for it.
struct VariantIndex(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for VariantIndex {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for VariantIndex {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of {:?}", self.0)
    }

    fn visit_u64<E: de::Error>(self, index: u64) -> Result<usize, E> {
        let known = usize::try_from(index).ok().filter(|&index| index < self.0.len());
        known.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let index = self.0.iter().position(|known| *known == name);
        index.ok_or_else(|| E::unknown_variant(name, self.0))
    }
}
