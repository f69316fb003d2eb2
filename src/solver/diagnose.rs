//! Finds the rows that may have been scored wrongly.

use super::position::Position;
use crate::board::{Diagnosis, Row, Rules, Suspect};
use crate::control::Control;

pub(crate) fn diagnose(rules: &Rules, rows: &[Row]) -> Diagnosis {
    let suspects = (0..rows.len()).filter_map(|index| {
        let others = [&rows[..index], &rows[index + 1..]].concat();
        let position = Position::new(rules, &others, &mut Control::new()).ok()?;
        (!position.is_empty()).then(|| Suspect {
            row: index + 1,
            candidates: position.count(),
            corrections: Vec::new(),
        })
    });
    Diagnosis {
        suspects: suspects.collect(),
        ..Diagnosis::default()
    }
}
