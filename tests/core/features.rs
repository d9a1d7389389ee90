use const_queens::{Attack, Board, BoardError, Line, Square};

#[cfg(feature = "defmt")]
static_assertions::assert_impl_all!((Board<8>, Square, Line, Attack, BoardError): defmt::Format);

#[cfg(feature = "serde")]
mod stored {
    use core::fmt::Debug;

    use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer};
    use serde::de::{Deserialize, DeserializeOwned};

    use super::{Attack, Board, BoardError, Line, Square};

    fn assert_stored_as<T>(value: T, json: &str)
    where
        T: serde::Serialize + DeserializeOwned + PartialEq + Debug,
    {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    }

    fn assert_refused<T: DeserializeOwned + Debug>(json: &str, reason: &str) {
        let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
        assert!(error.contains(reason), "{json}: {error}");
    }

    #[test]
    fn each_value_keeps_its_form() {
        let square = Square::new(0, 1);
        let attack = square.attack(Square::new(2, 3)).unwrap();
        assert_stored_as(Board::<4>::new(&[1, 3, 0, 2]).unwrap(), "[1,3,0,2]");
        assert_stored_as(Board::<8>::new(&[]).unwrap(), "[]");
        assert_stored_as(
            [Line::Row, Line::Column, Line::Diagonal],
            r#"["row","column","diagonal"]"#,
        );
        for (error, json) in [
            (BoardError::TooLarge { size: 9, limit: 8 }, r#"{"TooLarge":[9,8]}"#),
            (BoardError::OffBoard(square), r#"{"OffBoard":[0,1]}"#),
            (BoardError::Blocked(square), r#"{"Blocked":[0,1]}"#),
            (BoardError::EmptyRow(5), r#"{"EmptyRow":5}"#),
            (BoardError::Attack(attack), r#"{"Attack":[[0,1],[2,3]]}"#),
            (BoardError::WrongSize { size: 4, expected: 8 }, r#"{"WrongSize":[4,8]}"#),
            (BoardError::UnknownMark(square), r#"{"UnknownMark":[0,1]}"#),
            (BoardError::NotSquare { row: 1, length: 2, rows: 3 }, r#"{"NotSquare":[1,2,3]}"#),
        ] {
            assert_stored_as(error, json);
        }
    }

    #[test]
    fn a_binary_format_gives_a_variant_by_its_index() {
        let read = |index: u32| {
            let variant = MapDeserializer::<_, Error>::new([(index, 5_usize)].into_iter());
            BoardError::deserialize(MapAccessDeserializer::new(variant)).ok()
        };
        assert_eq!((read(3), read(8)), (Some(BoardError::EmptyRow(5)), None));
    }

    #[test]
    fn what_is_read_is_checked() {
        assert_refused::<Board>("[1,3,2,0]", "attack each other along a diagonal");
        assert_refused::<Board>("[1,4,0,2]", "off the board");
        assert_refused::<Board>("[257,3,0,2]", "expected u8");
        assert_refused::<Board>("\"1302\"", "the column of each row's queen");
        assert_refused::<Board<3>>("[1,3,0,2]", "the limit is 3");
        assert_refused::<Attack>("[[0,0],[1,2]]", "share no line");
        assert_refused::<Line>("\"knight\"", "expected one of `row`, `column`, `diagonal`");
    }
}
