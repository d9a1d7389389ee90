//! The command line, sorted into flags and operands for a command to take.
//!
//! All this runs once, so `#[inline(never)]` costs no time, and saves space.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;

use crate::failure::Failure;
use crate::rules::{self, Quoted, Refusal};

const SWITCHES: &[&str] = &["--help", "--version", "--unique", "--known", "--all", "--count"];
const OPTIONS: &[&str] =
    &["--method", "--threads", "--part", "--limit", "--format", "--size", "--marks"];

/// What is not taken yet.
#[derive(Default)]
pub(super) struct Words<'a> {
    /// The next one is last.
    operands: Vec<&'a OsStr>,
    /// In the order given. The value of a switch is empty.
    flags: Vec<(&'static str, &'a [u8])>,
}

impl<'a> Words<'a> {
    pub(super) fn read(arguments: &'a [OsString]) -> Result<Self, Failure> {
        let mut words = Self::default();
        let mut rest = arguments.iter();
        let mut flags_ended = false;
        while let Some(argument) = rest.next() {
            match argument.as_encoded_bytes() {
                b"--" if !flags_ended => flags_ended = true,
                // `-4` is a bad number, and not an unknown flag.
                word @ [b'-', _, ..] if !flags_ended && !rules::looks_numeric(word) => {
                    words.add_flag(word, &mut rest)?;
                }
                _ => words.operands.push(argument),
            }
        }
        words.operands.reverse();
        Ok(words)
    }

    /// An option's value is what follows `=` in `word`, or else the next of `rest`.
    fn add_flag(
        &mut self,
        word: &'a [u8],
        rest: &mut impl Iterator<Item = &'a OsString>,
    ) -> Result<(), Failure> {
        let mut halves = word.splitn(2, |&byte| byte == b'=');
        let given = match halves.next().unwrap_or(word) {
            b"-h" => b"--help",
            b"-V" => &b"--version"[..],
            other => other,
        };
        let refuse = |why: &str| Failure::error(format_args!("{} {why}", Quoted(given)));
        let among = |flags: &[&'static str]| flags.iter().copied().find(|f| f.as_bytes() == given);
        let (flag, value) = match (among(SWITCHES), among(OPTIONS), halves.next()) {
            (Some(switch), _, None) => (switch, &[][..]),
            (Some(_), _, Some(_)) => return Err(refuse("takes no value")),
            (_, Some(option), attached) => {
                let value = attached.or_else(|| Some(rest.next()?.as_encoded_bytes()));
                (option, value.ok_or_else(|| refuse("needs a value: see --help"))?)
            }
            _ => return Err(refuse("is not a flag: see --help")),
        };
        if self.value(flag).is_some_and(|earlier| earlier != value) {
            return Err(refuse("is given two different values: keep one"));
        }
        self.flags.push((flag, value));
        Ok(())
    }

    pub(super) fn peek(&self) -> Option<&'a [u8]> {
        self.operands.last().map(|operand| operand.as_encoded_bytes())
    }

    pub(super) fn operand(&mut self) -> Option<&'a OsStr> {
        self.operands.pop()
    }

    /// The next operand, which must be a number.
    pub(super) fn number<T: TryFrom<u64>>(&mut self, what: &'static str) -> Result<T, Failure> {
        let word = self.operand().ok_or(Refusal::Missing(what))?;
        Ok(rules::number(what, word.as_encoded_bytes())?)
    }

    fn find(&self, flag: &str) -> Option<usize> {
        self.flags.iter().position(|given| given.0 == flag)
    }

    pub(super) fn value(&mut self, flag: &str) -> Option<&'a [u8]> {
        Some(self.flags.remove(self.find(flag)?).1)
    }

    #[inline(never)]
    pub(super) fn switch(&mut self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    #[inline(never)]
    pub(super) fn number_of<T: TryFrom<u64>>(
        &mut self,
        flag: &'static str,
    ) -> Result<Option<T>, Failure> {
        let Some(word) = self.value(flag) else { return Ok(None) };
        Ok(Some(rules::number(flag, word)?))
    }

    /// The one of `choices` that the value of `flag` names.
    pub(super) fn choice<T: Copy>(
        &mut self,
        flag: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>, Failure> {
        let at = self.position(flag, choices.len(), &|at| name(choices[at]))?;
        Ok(at.map(|at| choices[at]))
    }

    #[inline(never)]
    fn position(
        &mut self,
        flag: &str,
        choices: usize,
        name: &dyn Fn(usize) -> &'static str,
    ) -> Result<Option<usize>, Failure> {
        let Some(word) = self.value(flag) else { return Ok(None) };
        let mut names = String::new();
        for at in 0..choices {
            if word == name(at).as_bytes() {
                return Ok(Some(at));
            }
            _ = write!(names, "{} {}", if at == 0 { "" } else { "," }, name(at));
        }
        Err(Failure::error(format_args!("{flag} cannot be {}: use one of{names}", Quoted(word))))
    }

    /// Refuses `flag` together with any of `others`.
    pub(super) fn exclude(&self, flag: &str, others: &[&str]) -> Result<(), Failure> {
        match others.iter().find(|other| self.find(flag).and(self.find(other)).is_some()) {
            Some(other) => Err(Failure::error(format_args!(
                "{flag} and {other} cannot be used together: drop one"
            ))),
            None => Ok(()),
        }
    }

    /// Refuses whatever `command` has not taken.
    pub(super) fn finish(&self, command: &str) -> Result<(), Failure> {
        if let Some((flag, _)) = self.flags.first() {
            return Err(Failure::error(format_args!(
                "{flag} does not apply to `{command}`: see --help"
            )));
        }
        self.peek().map_or(Ok(()), |extra| Err(Refusal::Extra(extra).into()))
    }
}
