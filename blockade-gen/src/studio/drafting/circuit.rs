//! The tools for an ice circuit.

use blockade_engine::ice::{Part, Port, Wire};

use super::layout::Layout;
use super::note::refusal;
use super::thing::Thing;
use crate::api::Error;

impl Layout {
    /// Changes the part of that id, or adds it. One with no id is given one, unless it is there already.
    pub(super) fn put_part(&mut self, mut part: Part) -> Result<(), Error> {
        if part.id.is_empty() {
            let there = self.parts().find(|it| {
                it.kind.cell().is_some()
                    && (it.kind.cell(), it.kind.name()) == (part.kind.cell(), part.kind.name())
            });
            let fresh = || {
                let ids = (1..).map(|number| format!("{}{number}", &part.kind.name()[..1]));
                ids.into_iter().find(|id| self.part(id).is_err()).unwrap_or_default()
            };
            part.id = there.map_or_else(fresh, |it| it.id.clone());
        }
        let is_new = self.part(&part.id).is_err();
        let thing = Thing::Part(part);
        self.put(thing.clone())?;
        if is_new {
            self.things.retain(|it| *it != thing);
            self.things.push(thing);
        }
        Ok(())
    }

    pub(super) fn remove_part(&mut self, id: &str) -> Result<(), Error> {
        let part = Thing::Part(self.part(id)?.clone());
        self.things.retain(|it| *it != part);
        Ok(())
    }

    /// Without a `port`, the wire goes to the first input that has none.
    pub(super) fn connect(
        &mut self,
        from: &str,
        to: &str,
        port: Option<Port>,
    ) -> Result<(), Error> {
        let (source, target) = (self.part(from)?, self.part(to)?);
        let inputs = target.kind.inputs();
        let is_free =
            |input: &&Option<Port>| self.wires().all(|it| it.to != to || it.port != **input);
        let port = match (port, inputs.first()) {
            _ if !source.kind.has_output() => {
                return Err(refusal(format_args!("{source} has no output")));
            }
            (_, None) => return Err(refusal(format_args!("{target} has no input"))),
            (None, Some(first)) => *inputs.iter().find(is_free).unwrap_or(first),
            (Some(_), _) if inputs.contains(&port) => port,
            (Some(port), _) => {
                return Err(refusal(format_args!("{target} has no input `{}`", port.name())));
            }
        };
        self.put(Thing::Wire(Wire { from: from.into(), to: to.into(), port }))
    }

    pub(super) fn cut(&mut self, wire: usize) -> Result<(), Error> {
        let mut wires =
            (0..self.things.len()).filter(|&it| matches!(self.things[it], Thing::Wire(_)));
        let index =
            wires.nth(wire).ok_or_else(|| refusal(format_args!("there is no wire {wire}")))?;
        self.things.remove(index);
        Ok(())
    }

    fn part(&self, id: &str) -> Result<&Part, Error> {
        let missing = || refusal(format_args!("no part has the id `{}`", id.escape_debug()));
        self.parts().find(|part| part.id == id).ok_or_else(missing)
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.things
            .iter()
            .filter_map(|it| if let Thing::Part(part) = it { Some(part) } else { None })
    }

    fn wires(&self) -> impl Iterator<Item = &Wire> {
        self.things
            .iter()
            .filter_map(|it| if let Thing::Wire(wire) = it { Some(wire) } else { None })
    }
}
