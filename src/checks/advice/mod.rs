//! Fixes that can do harm, and that several checks share. Each looks at the cluster for every precondition that the API
//! shows, and gives a command only if all of them hold.

pub(crate) mod down_node;
pub(crate) mod edit_origin;
pub(crate) mod held_disk;
pub(crate) mod keep;
pub(crate) mod keep_first;
pub(crate) mod lost_host;
pub(crate) mod operator;
pub(crate) mod rescue;
pub(crate) mod same_disk;
pub(crate) mod stop_old_pods;
pub(crate) mod way_back;
