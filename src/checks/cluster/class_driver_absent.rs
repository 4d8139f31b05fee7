//! Classes whose provisioner does not seem to be installed.

use super::hazard::hazard;
use crate::{
    checks::{
        driver::members::has_pods,
        registration::{Finder, Registration},
    },
    engine::{Context, installed_nearby, is_missing},
    finding::{Entry, Finding, Reason, Severity, Words},
    model::{Kind, Subject},
};

#[cfg(test)]
use crate::scenes::*;

pub(super) const CHECK: Registration =
    Registration { codes: &[CLASS_DRIVER_ABSENT], finders: &[Finder::Cluster(find)] };

const CLASS_DRIVER_ABSENT: Reason = Reason(&Entry {
    code: "ClassDriverAbsent",
    meaning: "Nothing shows that a class's provisioner is installed.",
    example: "A new EKS cluster has the class `gp2`, and no EBS driver.",
    fix: "Install that driver, or replace the class.",
    #[cfg(test)]
    shown_by: || doctor(&[class("gp2", "kubernetes.io/aws-ebs")], "ClassDriverAbsent"),
});

fn find(cx: Context) -> Vec<(Subject, Finding)> {
    let provisioning = cx.cluster.classes.iter().filter(|class| class.provisions());
    let absent = provisioning.filter(|class| is_missing(cx, class) && !has_pods(cx, class.driver())).map(|class| {
        let default = if class.is_default { ", a default," } else { "" };
        let installed = installed_nearby(cx.cluster, class.driver()).map_or(String::new(), |it| format!("; {it} is"));
        let words = Words::new(
            format!(
                "class \"{}\"{default} needs {}, and nothing shows that it is installed{installed}",
                class.name,
                class.driver()
            ),
            "install that driver, or replace the class with one whose provisioner is installed",
        );
        (Subject::global(Kind::Class, &class.name), hazard(CLASS_DRIVER_ABSENT, Severity::Warning, words))
    });
    absent.collect()
}
