//! Choices that have a fixed word, on the command line and in the stored session.

pub trait Named: Copy + Send + Sync + 'static {
    fn all() -> &'static [Self];

    /// It never changes.
    fn id(self) -> &'static str;

    /// A line for someone who is choosing, without a full stop.
    fn summary(self) -> Option<&'static str> {
        None
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::all().iter().copied().find(|its| its.id().eq_ignore_ascii_case(id))
    }
}
