//! Counting with the SIMD backtracker.

use std::vec::Vec;

use super::stacks::{PATH, Stack, search};
use crate::engine::simd::Cpu;
use crate::search::Plan;

/// Counts plan after plan, in the same memory.
pub(crate) struct Counter {
    cpu: Cpu,
    stacks: Vec<Stack<PATH>>,
}

impl Counter {
    pub(crate) fn new(cpu: Cpu) -> Self {
        Self { cpu, stacks: Vec::new() }
    }

    pub(crate) fn count(&mut self, plan: &Plan) -> u64 {
        let rows = plan.rows();
        if rows.is_empty() {
            return plan.count();
        }
        self.stacks.resize_with(rows.len(), Stack::new);
        let mut total = 0;
        let add = |solutions: &Stack<PATH>| total += solutions.len as u64;
        search(self.cpu, rows, &mut self.stacks, add);
        total
    }
}
