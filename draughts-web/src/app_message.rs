//! The app's refusals and notices as codes.

use draughts_app::{Notice, Refusal};

use crate::{
    local_storage::key,
    message::{Message, message},
};

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        match refusal {
            Refusal::Rule(violation) => violation.into(),
            Refusal::BotToMove => message("botToMove", &[]),
            Refusal::GameChanged => message("gameChanged", &[]),
            other => message("other", &[&other]),
        }
    }
}

impl From<Notice> for Message {
    fn from(notice: Notice) -> Message {
        match notice {
            Notice::Damaged { save, kept_as, .. } => {
                message("damaged", &[&save.name(), &key(&kept_as)])
            }
            Notice::Newer { save, kept_as, .. } => {
                message("newer", &[&save.name(), &key(&kept_as)])
            }
            Notice::NotSaved(_) => message("notSaved", &[]),
            other => message("other", &[&other]),
        }
    }
}
