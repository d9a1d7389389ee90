//! Counting units: the thin colour's ways fill a table, and the crowded colour's multiply by it.

use core::ops::Range;
use std::boxed::Box;
use std::sync::OnceLock;
use std::vec::Vec;

use super::pairs::Pairs;
use super::placements::Placer;
use super::search::Search;
use super::shared::{Shared, get_or_make};
use super::side::Firsts;
use super::split::Group;
use super::table::{ByRank, ByTag};
use crate::engine::memory::OutOfMemory;
use crate::engine::simd::{ShortCpu, kernel};

/// Counts group after group in the same memory.
pub(super) struct Worker {
    cpu: ShortCpu,
    placer: Placer,
    pairs: Box<Pairs>,
    search: Search,
    by_rank: ByRank,
    by_tag: Vec<u32>,
}

impl Worker {
    pub(super) fn new(cpu: ShortCpu) -> Self {
        let (placer, search, by_rank, by_tag) = Default::default();
        Self { cpu, placer, pairs: Pairs::new(), search, by_rank, by_tag }
    }

    /// The number of solutions that the cells of `group` with these `inners` stand for.
    pub(super) fn count(
        &mut self,
        shared: &Shared<'_>,
        group: &Group,
        inners: &[usize],
    ) -> Result<u64, OutOfMemory> {
        let Self { cpu, ref mut placer, ref mut pairs, ref mut search, ref mut by_rank, .. } =
            *self;
        let (Shared { family, crowded, thin, .. }, outer, lanes) =
            (shared, group.outer, cpu.lanes());
        let bands = || {
            inners
                .iter()
                .map(|&inner| (inner, shared.band(group, inner)))
                .filter(|(_, band)| !band.is_empty())
        };
        let Some(widest) = bands().map(|(_, band)| band).max_by_key(Range::len) else {
            return Ok(0);
        };
        by_rank.clear(widest.len(), crowded.odd_columns().len())?;
        let crowded_firsts = crowded.firsts(outer, widest, None, placer)?;
        let thin_members = OnceLock::new();

        let (mut weights, mut total) = (Vec::new(), 0);
        for (inner, band) in bands() {
            let (cells, own) = (family.cells(outer, inner), OnceLock::new());
            weights.clear();
            weights.try_reserve(band.len())?;
            weights.extend(band.clone().map(|c| cells.weights(c)));
            let (sets, d_end) = (band.len(), cells.d_ties.end);
            let thin_firsts = shared.thin_firsts([outer, inner], band, &own, placer)?;
            if let Firsts::Probes(probes) = thin_firsts {
                let members =
                    get_or_make(&thin_members, || thin.members(outer, d_end, lanes, placer))?;
                for vector in 0..d_end.div_ceil(lanes) {
                    let ways = pairs.count(cpu, probes, sets, members, vector);
                    kernel!(ShortCpu: cpu, simd => by_rank.store(simd, ways, vector * lanes, &cells, &weights));
                }
            }
            let mut sum = 0;
            match &crowded_firsts {
                // The thin colour has no more queens, so it is paired too.
                Firsts::Probes(probes) => {
                    let members = shared.crowded_members(inner, lanes, placer)?;
                    for vector in 0..d_end.div_ceil(lanes) {
                        let ways = pairs.count(cpu, probes, sets, members, vector);
                        sum += kernel!(ShortCpu: cpu, simd => by_rank.product(simd, ways, vector * lanes));
                    }
                }
                Firsts::Roots(roots) => {
                    let mut by_tag = ByTag::new(
                        &mut self.by_tag,
                        crowded.odd_columns(),
                        crowded.second.width(),
                    )?;
                    for window in roots.windows(sets) {
                        if let Firsts::Roots(roots) = thin_firsts {
                            by_tag.clear();
                            search.run(
                                cpu,
                                roots,
                                window.clone(),
                                thin.second_rows(outer),
                                &mut |tags| by_tag.add_each(tags),
                            )?;
                            by_tag.weigh(&cells, &weights[window.clone()]);
                        } else {
                            by_tag.copy(by_rank, window.clone());
                        }
                        search.run(
                            cpu,
                            roots,
                            window,
                            crowded.second_rows(inner),
                            &mut |tags| sum += by_tag.sum_each(tags),
                        )?;
                    }
                }
            }
            total += cells.factor() * sum;
        }
        Ok(total)
    }
}
