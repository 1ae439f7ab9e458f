//! Whole deals that fit the candidates: one of them, and what all of them agree on.

use std::collections::VecDeque;

/// A way to give every board one of its candidates, no word twice.
pub(super) struct Matching {
    /// The board that each word is on.
    boards: Vec<usize>,
}

impl Matching {
    /// Finds a deal, or else a board that can't be given a word.
    pub(super) fn find(candidates: &[Vec<u32>]) -> Result<Self, usize> {
        let mut search = Matcher {
            candidates,
            holders: vec![None; candidates.len()],
            held: vec![None; candidates.len()],
            wanted_by: vec![None; candidates.len()],
        };
        // Boards with little choice go first, which leaves few to make room for.
        let mut order: Vec<_> = (0..candidates.len()).collect();
        order.sort_by_key(|&board| candidates[board].len());
        match order.into_iter().find(|&board| !search.seat(board)) {
            Some(board) => Err(board),
            None => Ok(Self { boards: search.holders.into_iter().flatten().collect() }),
        }
    }

    /// Removes every candidate that no deal puts on its board.
    ///
    /// Let a board point at the holders of its candidates. It can take one's word only if words can
    /// be passed round a cycle, that is, if the two are in one strongly connected component.
    pub(super) fn prune(&self, candidates: &mut [Vec<u32>]) {
        let holder = |word: &u32| self.boards[*word as usize];
        let pointed_at = |words: &Vec<u32>| words.iter().map(|word| holder(word) as u32).collect();
        let component = components(&candidates.iter().map(pointed_at).collect::<Vec<_>>());
        for (board, words) in candidates.iter_mut().enumerate() {
            words.retain(|word| component[holder(word)] == component[board]);
        }
    }
}

/// Augmenting paths, breadth first.
struct Matcher<'a> {
    candidates: &'a [Vec<u32>],
    /// By word.
    holders: Vec<Option<usize>>,
    /// By board.
    held: Vec<Option<usize>>,
    /// By word: the newcomer whose search last reached it, and the board that would take it.
    wanted_by: Vec<Option<(usize, usize)>>,
}

impl Matcher<'_> {
    /// Gives `newcomer` a word, moving others along if need be.
    fn seat(&mut self, newcomer: usize) -> bool {
        let mut queue = VecDeque::from([newcomer]);
        while let Some(board) = queue.pop_front() {
            for word in self.candidates[board].iter().map(|&word| word as usize) {
                if self.wanted_by[word].is_some_and(|(search, _)| search == newcomer) {
                    continue;
                }
                self.wanted_by[word] = Some((newcomer, board));
                let Some(holder) = self.holders[word] else {
                    self.pass_along(word);
                    return true;
                };
                queue.push_back(holder);
            }
        }
        false
    }

    fn pass_along(&mut self, free: usize) {
        let mut free = Some(free);
        while let Some(word) = free {
            let (_, board) = self.wanted_by[word].expect("the search reached every word on its path");
            self.holders[word] = Some(board);
            free = self.held[board].replace(word);
        }
    }
}

/// The same pairs from the other side: the boards that each word fits, or a graph's edges reversed.
pub(super) fn transpose(lists: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut transposed = vec![Vec::new(); lists.len()];
    for (owner, list) in (0..).zip(lists) {
        list.iter().for_each(|&item| transposed[item as usize].push(owner));
    }
    transposed
}

/// Labels each node with its strongly connected component, by Kosaraju's algorithm.
fn components(edges: &[Vec<u32>]) -> Vec<Option<u32>> {
    let reversed = transpose(edges);
    let mut component = vec![None; edges.len()];
    let mut stack = Vec::new();
    for root in finishing_order(edges).into_iter().rev() {
        stack.push(root);
        while let Some(node) = stack.pop() {
            if component[node as usize].is_none() {
                component[node as usize] = Some(root);
                stack.extend(&reversed[node as usize]);
            }
        }
    }
    component
}

/// The nodes as a depth-first search leaves them. It keeps its own stack, as paths run to thousands.
fn finishing_order(edges: &[Vec<u32>]) -> Vec<u32> {
    let mut seen = vec![false; edges.len()];
    let mut is_new = |node: u32| !std::mem::replace(&mut seen[node as usize], true);
    let visit = |node: u32| (node, edges[node as usize].iter());
    let mut order = Vec::new();
    for root in 0..edges.len() as u32 {
        let mut path = Vec::from_iter(is_new(root).then(|| visit(root)));
        while let Some((node, onward)) = path.last_mut() {
            if let Some(&next) = onward.find(|&&next| is_new(next)) {
                path.push(visit(next));
            } else {
                order.push(*node);
                path.pop();
            }
        }
    }
    order
}
