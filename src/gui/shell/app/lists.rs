//! Keeps the open list in step with the board.

use super::App;
use crate::game::State;
use crate::gui::services::collection::Collection;

impl App {
    pub(super) fn close_collection(&mut self) {
        self.collection.iter_mut().for_each(Collection::stop);
        self.closed_collection = self.collection.take().or(self.closed_collection.take());
        self.reopening = None;
    }

    /// The work on the items of the last lists, latest last, for one that is opened again.
    pub(super) fn revisions_at_hand(&self) -> Vec<State> {
        let lists = self.closed_collection.iter().chain(&self.collection).map(Collection::revisions);
        let awaited = self.reopening.iter().map(|list| &list.bookmark.revisions[..]);
        lists.chain(awaited).flatten().cloned().collect()
    }

    /// Whoever goes back to a puzzle of the list that was closed gets the list too.
    pub(super) fn follow_in_lists(&mut self, before: &State) {
        let now = self.model.game.now();
        let lists = self.collection.iter_mut().chain(&mut self.closed_collection);
        lists.for_each(|list| list.follow(before, now));
        let holds = |list: &Option<Collection>| list.as_ref().is_some_and(|list| list.holds(now));
        if before.attempt.list_place() != now.attempt.list_place()
            && holds(&self.closed_collection)
            && !holds(&self.collection)
        {
            std::mem::swap(&mut self.collection, &mut self.closed_collection);
        }
    }
}
