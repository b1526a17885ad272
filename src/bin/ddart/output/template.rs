//! Result lines that differ only in their numbers. There may be millions.

use std::fmt::NumBuffer;

/// The number that marks a field.
const MARKER: i32 = 1_987_654_321;

/// A line as a serializer wrote it, split at its numeric fields. Filling the fields halves the
/// time of a run that prints JSON or JUnit.
pub struct LineTemplate(Vec<String>);

impl LineTemplate {
    /// `serialize` returns the line with its argument in each field. `None` if its other text,
    /// such as a path, contains the marker.
    pub fn new(serialize: impl Fn(i32) -> Vec<u8>) -> Option<Self> {
        let [marked, unmarked] = [MARKER, 0].map(|number| String::from_utf8(serialize(number)));
        let marker = MARKER.to_string();
        let pieces = marked.ok()?.split(&marker).map(str::to_owned).collect();
        (!unmarked.ok()?.contains(&marker)).then_some(Self(pieces))
    }

    /// Appends the line with the first of `numbers` in its fields, in order.
    #[inline]
    pub fn write<const N: usize>(&self, output: &mut Vec<u8>, numbers: [i64; N]) {
        output.extend(self.0[0].as_bytes());
        for (number, piece) in numbers.into_iter().zip(&self.0[1..]) {
            output.extend(number.format_into(&mut NumBuffer::new()).as_bytes());
            output.extend(piece.as_bytes());
        }
    }
}
