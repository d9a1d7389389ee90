//! The command line, sorted into flags and operands for a command to take.
//!
//! All this runs once, so `#[inline(never)]` costs no time, and saves kilobytes.

use std::collections::VecDeque;
use std::ffi::OsString;

use lexopt::Arg;

use crate::failure::Failure;
use crate::rules::{self, Quoted, Refusal};

const SWITCHES: [&str; 6] = ["--help", "--version", "--unique", "--known", "--all", "--count"];
const OPTIONS: [&str; 7] =
    ["--method", "--threads", "--part", "--limit", "--format", "--size", "--marks"];

/// What is not taken yet, in the order given.
#[derive(Default)]
pub(super) struct Words {
    pub(super) operands: VecDeque<OsString>,
    /// The value of a switch is empty.
    flags: Vec<(&'static str, OsString)>,
}

impl Words {
    #[inline(never)]
    pub(super) fn read(mut parser: lexopt::Parser) -> Result<Self, Failure> {
        let mut words = Self::default();
        loop {
            // `-4` is a bad number, and not an unknown flag.
            let numeric = parser.try_raw_args().and_then(|mut raw| {
                raw.next_if(|word| rules::looks_numeric(word.as_encoded_bytes()))
            });
            // `next` fails only on a value left over, and `add_flag` leaves none.
            let flag = match numeric.map(Arg::Value).or_else(|| parser.next().ok().flatten()) {
                None => return Ok(words),
                Some(Arg::Value(operand)) => {
                    words.operands.push_back(operand);
                    continue;
                }
                Some(Arg::Short('h')) => "--help".into(),
                Some(Arg::Short('V')) => "--version".into(),
                Some(Arg::Short(letter)) => format!("-{letter}"),
                Some(Arg::Long(name)) => format!("--{name}"),
            };
            words.add_flag(&flag, &mut parser)?;
        }
    }

    fn add_flag(&mut self, given: &str, parser: &mut lexopt::Parser) -> Result<(), Failure> {
        let refuse = |why| Failure::error(format_args!("{} {why}", Quoted(given.as_bytes())));
        let flag = SWITCHES.iter().chain(&OPTIONS).find(|&&flag| flag == given);
        let flag = *flag.ok_or_else(|| refuse("is not a flag: see --help"))?;
        let value = if OPTIONS.contains(&flag) {
            parser.value().map_err(|_| refuse("needs a value: see --help"))?
        } else if parser.optional_value().is_some() {
            return Err(refuse("takes no value"));
        } else {
            OsString::new()
        };
        match self.flags.iter().find(|earlier| earlier.0 == flag) {
            None => self.flags.push((flag, value)),
            Some(earlier) if earlier.1 == value => {}
            Some(_) => return Err(refuse("is given two different values: keep one")),
        }
        Ok(())
    }

    pub(super) fn operand(&mut self) -> Option<OsString> {
        self.operands.pop_front()
    }

    /// The next operand, which must be a number.
    #[inline(never)]
    pub(super) fn number<T: TryFrom<u64>>(&mut self, what: &'static str) -> Result<T, Failure> {
        let word = self.operand().ok_or(Refusal::Missing(what))?;
        Ok(rules::number(what, word.as_encoded_bytes())?)
    }

    #[inline(never)]
    pub(super) fn value(&mut self, flag: &str) -> Option<OsString> {
        let at = self.flags.iter().position(|given| given.0 == flag)?;
        Some(self.flags.remove(at).1)
    }

    pub(super) fn switch(&mut self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    #[inline(never)]
    pub(super) fn number_of<T: TryFrom<u64>>(
        &mut self,
        flag: &'static str,
    ) -> Result<Option<T>, Failure> {
        let Some(word) = self.value(flag) else { return Ok(None) };
        Ok(Some(rules::number(flag, word.as_encoded_bytes())?))
    }

    /// The one of `choices` that the value of `flag` names.
    pub(super) fn choice<T: Copy>(
        &mut self,
        flag: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Failure> {
        let at = self.position(flag, &mut choices.iter().map(|&choice| name(choice)))?;
        Ok(at.map(|at| choices[at]))
    }

    fn position(
        &mut self,
        flag: &str,
        names: &mut dyn Iterator<Item = &str>,
    ) -> Result<Option<usize>, Failure> {
        let Some(word) = self.value(flag) else { return Ok(None) };
        let mut message =
            format!("{flag} cannot be {}: use one of", Quoted(word.as_encoded_bytes()));
        for (at, name) in names.enumerate() {
            if word == name {
                return Ok(Some(at));
            }
            message.push_str(if at == 0 { " " } else { ", " });
            message.push_str(name);
        }
        Err(Failure::error(message))
    }

    /// Refuses `flag` together with any of `others`.
    #[inline(never)]
    pub(super) fn exclude(&self, flag: &str, others: &[&str]) -> Result<(), Failure> {
        let given = |flag: &str| self.flags.iter().any(|given| given.0 == flag);
        match others.iter().find(|other| given(flag) && given(other)) {
            Some(other) => Err(Failure::error(format_args!(
                "{flag} and {other} cannot be used together: drop one"
            ))),
            None => Ok(()),
        }
    }

    /// Refuses whatever `command` has not taken.
    #[inline(never)]
    pub(super) fn finish(self, command: &str) -> Result<(), Failure> {
        if let Some((flag, _)) = self.flags.first() {
            return Err(Failure::error(format_args!(
                "{flag} does not apply to `{command}`: see --help"
            )));
        }
        match self.operands.front() {
            Some(extra) => Err(Refusal::Extra(extra.as_encoded_bytes()).into()),
            None => Ok(()),
        }
    }
}
