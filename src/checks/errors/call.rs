//! A call to a driver that has failed, in the words that its reader may see.

use std::sync::{Arc, OnceLock};

use super::{
    facts::Facts,
    reading::{Basis, read},
};
use crate::{
    cluster::Cluster,
    finding::{Culprit, Renderer, Step, Tells, Words},
    model::{Attachment, Claim, Name},
};

#[derive(Clone, Debug)]
pub(crate) struct FailedCall {
    pub step: Step,
    pub error: Name,
    pub driver: Option<Name>,
    pub node: Option<Name>,
    pub class: Option<Name>,
    pub secret: Option<Name>,
    pub service_account: Option<Name>,
    known_cause: OnceLock<Option<String>>,
}

impl FailedCall {
    pub fn new(step: Step, error: &Name, driver: Option<&Name>, node: Option<&Name>) -> Self {
        let (error, driver, node) = (error.clone(), driver.cloned(), node.cloned());
        Self {
            step,
            error,
            driver,
            node,
            class: None,
            secret: None,
            service_account: None,
            known_cause: OnceLock::new(),
        }
    }

    pub fn of_attachment(step: Step, error: &Name, attachment: &Attachment) -> Self {
        Self::new(step, error, Some(&attachment.driver), Some(&attachment.node))
    }

    /// With the claim's class, and the Secret that this or its volume names for the step.
    pub fn for_claim(self, cluster: &Cluster, claim: Option<&Arc<Claim>>) -> Self {
        let call = self.step.secret_prefix();
        let class = claim.and_then(|it| cluster.classes.named(it.class_name()));
        let secret = class
            .and_then(|it| it.parameters.get(&format!("csi.storage.k8s.io/{call}-secret-name")))
            .filter(|it| !it.contains("${"));
        let own =
            claim.filter(|_| call == "node-stage").and_then(|it| cluster.volume_of(&it.key)?.node_secret.as_ref());
        let secret = own.or(secret);
        Self { class: class.map(|it| it.name.clone()), secret: secret.cloned(), ..self }
    }

    /// The cause of an error that the table knows, in words that are the same on every node.
    pub fn known_cause(&self) -> Option<&str> {
        let known = || {
            let reading = read(self.step, &self.error, &Facts { driver: self.driver.as_deref(), ..Facts::default() });
            reading.cause.filter(|_| reading.basis >= Basis::BroadRow)
        };
        self.known_cause.get_or_init(known).as_deref()
    }

    pub fn culprit(&self) -> Culprit<'_> {
        Culprit::Driver { name: self.driver.as_ref(), step: self.step, cause: self.known_cause() }
    }

    pub fn tells(&self) -> Tells {
        if self.known_cause().is_some() { Tells::More } else { Tells::TheEvent }
    }

    /// A driver's text can name nodes, disks and accounts, so a tenant gets only the cause.
    pub fn words(&self, renderer: Renderer) -> Words {
        let facts = Facts {
            driver: self.driver.as_deref(),
            node: self.node.as_deref().filter(|_| renderer.names_things()),
            class: self.class.as_deref(),
            secret: self.secret.as_deref().filter(|_| renderer.names_others()),
            service_account: self.service_account.as_deref(),
        };
        let reading = read(self.step, &self.error, &facts);
        let why = match (reading.cause, Some(reading.quote).filter(|it| renderer.quotes_errors() && !it.is_empty())) {
            (Some(cause), Some(quote)) => format!("{cause}. The error is: {quote}"),
            (None, Some(quote)) => format!("the error is: {quote}"),
            (Some(cause), None) => cause,
            (None, None) => "it fails with an error that volfit does not know".into(),
        };
        Words { changes_claim: reading.changes_claim, ..Words::new(why, reading.fix) }
    }
}
