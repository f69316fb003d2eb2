//! A strategy written out in full: a guess for every position that it can reach.

use crate::board::{Code, Feedback, Row, Rules};

/// A strategy written out in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    rows: Vec<Row>,
    root: Node,
}

/// A guess, and what to play after each reply but the winning one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub guess: Code,
    /// Sorted by feedback.
    pub next: Vec<(Feedback, Node)>,
}

impl Node {
    pub fn new(guess: Code, mut next: Vec<(Feedback, Node)>) -> Self {
        next.sort_by_key(|&(feedback, _)| feedback);
        Self { guess, next }
    }

    pub fn after(&self, feedback: Feedback) -> Option<&Self> {
        let (_, node) = self.next.iter().find(|(reply, _)| *reply == feedback)?;
        Some(node)
    }
}

impl Tree {
    pub(crate) fn new(rules: Rules, rows: Vec<Row>, root: Node) -> Self {
        Self { rules, rows, root }
    }

    /// The rules that the tree was made for.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows already played where the tree starts. Empty for a whole game.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The guess to play after `rows`, or `None` if they leave the tree.
    pub fn guess_after(&self, rows: &[Row]) -> Option<Code> {
        let mut node = &self.root;
        for row in rows.strip_prefix(self.rows())? {
            node = node
                .after(row.feedback)
                .filter(|_| node.guess == row.guess)?;
        }
        Some(node.guess)
    }
}
