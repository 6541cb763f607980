//! Ids and secrets, from the system's generator.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// An id cannot be guessed either, since it lets anyone see the players' names.
const ID_BYTES: usize = 10;
const SECRET_BYTES: usize = 16;

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random generator");
    bytes
}

/// In hexadecimal digits, so that it never looks like a flag on a command line.
pub(crate) fn new_id() -> String {
    hexadecimal(&random::<ID_BYTES>())
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A token or an invitation. It has no `Debug` or `Display`, so that it cannot reach a log.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Secret(String);

/// What is stored of a [`Secret`]. The time that comparing two takes says nothing of a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Hash(String);

impl Secret {
    pub(crate) fn new() -> Secret {
        Secret(hexadecimal(&random::<SECRET_BYTES>()))
    }

    pub(crate) fn given(text: &str) -> Secret {
        Secret(text.to_owned())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The same secret for the same parts, which nobody who lacks one of them can make.
    pub(crate) fn derived(salt: &str, invitation: &Secret, key: &Secret) -> Secret {
        let digest = Sha256::digest([salt, &invitation.0, &key.0].join("\n"));
        Secret(hexadecimal(&digest[..SECRET_BYTES]))
    }

    pub(crate) fn hash(&self) -> Hash {
        Hash(URL_SAFE_NO_PAD.encode(Sha256::digest(&self.0)))
    }
}
