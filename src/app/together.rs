//! The commands `host` and `join`.

use std::path::Path;
use std::time::Duration;

use super::cli::{Common, Hosted, Joined, Together};
use super::company::{self, Company, Hosting, Tidings, Visiting};
use super::headless::{self, Part};
use super::live::{self, Device, Opening};
use super::tape::Tape;
use super::{console, interrupt, levels};
use crate::content::level::{TITLE, TRAINING};
use crate::content::rules::Rules;
use crate::fault::{Fault, Result};
use crate::files::refuse_to_overwrite;
use crate::net::JoinCode;
use crate::net::transport::{Reach, Relay};

const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

pub fn host(options: &Hosted, common: &Common) -> Result<()> {
    let Hosted { together, code_file, players, port } = options;
    let Preparation { rules, notice, part } =
        prepare(together, together.play.level.as_deref(), common)?;
    let usual = Path::new(if together.headless { TRAINING } else { TITLE });
    let source = match &part {
        Part::Tape(tape) => Path::new(&tape.setup.level_source),
        _ => together.play.level.as_deref().unwrap_or(usual),
    };
    let reach = Reach { port: port.unwrap_or(0), ..reach(together, &rules, None)? };
    let name = rules.settings.together.name.clone();
    let level = levels::open_to_play(source, rules)?;
    let mut hosting = Hosting::open(&name, reach)?;
    (hosting.code_file, hosting.awaited) = (code_file.clone(), players.map(usize::from));
    play(Opening { level, notice, company: Company::Host(Box::new(hosting)) }, part, together)
}

pub fn join(Joined { code, together, drone }: &Joined, common: &Common) -> Result<()> {
    let code: JoinCode = code.parse()?;
    if let Some(path) = &together.play.outputs.record {
        let cure = "ask the host to record: that has everyone in it";
        return Err(Fault::new("a guest cannot record a game", cure).in_file(path));
    }
    // The host chooses the level, whichever the input was made in.
    let Preparation { rules, notice, part } = prepare(together, Some(Path::new(TITLE)), common)?;
    let is_strange = |relay: &&str| !Relay::is_trusted(relay, &rules.settings.together.relay);
    if let Some(relay) = code.relay.as_deref().filter(|_| together.relay_only).filter(is_strange) {
        let problem = format!("whoever runs the host's relay, {relay}, would learn your address");
        return Err(Fault::new(problem, "name it with --relay if you trust them"));
    }
    let reach = reach(together, &rules, code.relay.as_deref())?;
    let mut visiting = Visiting::call(code, reach, &rules, *drone)?;
    visiting.level = together.play.level.clone();
    interrupt::catch();
    tracing::info!("Calling the host...");
    // A refusal comes before any window opens.
    let level = loop {
        match visiting.attend() {
            Some(Tidings::Level(named)) => break visiting.fetch(&named, &rules)?,
            Some(Tidings::Closed(fault) | Tidings::Failed(fault)) => return Err(fault),
            _ if interrupt::has_come() => return Ok(()),
            _ => std::thread::sleep(BETWEEN_LOOKS),
        }
    };
    play(Opening { level, notice, company: Company::Guest(Box::new(visiting)) }, part, together)
}

struct Preparation {
    rules: Rules,
    notice: Option<String>,
    part: Part,
}

/// Like a replay, headless play leaves the settings file alone.
fn prepare(options: &Together, level: Option<&Path>, common: &Common) -> Result<Preparation> {
    let part = match &options.input {
        Some(path) => {
            refuse_to_overwrite(path, options.play.outputs.paths())?;
            Part::Tape(Box::new(Tape::open(path, level, common)?))
        }
        None if options.pilot => Part::Pilot(None),
        None => Part::Nobody,
    };
    let (mut rules, notice) = match &part {
        Part::Tape(tape) => (tape.setup.rules.clone(), None),
        _ if options.headless => (Rules::default(), None),
        _ => live::own_rules(common)?,
    };
    common.apply(&mut rules)?;
    let together = &mut rules.settings.together;
    options.name.iter().for_each(|name| together.name.clone_from(name));
    options.relay.iter().for_each(|relay| together.relay.clone_from(relay));
    Ok(Preparation { rules, notice, part })
}

fn reach(options: &Together, rules: &Rules, hosts_relay: Option<&str>) -> Result<Reach> {
    let is_wanted = options.internet || options.relay_only || options.relay.is_some();
    let relay = is_wanted.then(|| company::relay(&rules.settings, hosts_relay)).transpose()?;
    Ok(Reach { relay, is_relay_only: options.relay_only, port: 0 })
}

fn play(opening: Opening, part: Part, options: &Together) -> Result<()> {
    if options.headless {
        return headless::play(opening.level.0, opening.company, part, options);
    }
    let device = if options.desktop { Device::Desktop } else { Device::Either };
    let summary = live::play_from(opening, device, &options.play)?;
    summary.iter().filter(|_| options.json).for_each(|summary| console::print(summary, true));
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::prepare;
    use crate::app::cli::{Cli, Command};

    #[test]
    fn no_output_is_written_over_the_input() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let name = file.path().to_str().unwrap();
        let cli =
            Cli::parse_from(["outcast", "host", "--headless", "--input", name, "--trace", name]);
        let Some(Command::Host(hosted)) = &cli.command else { panic!("it is not `host`") };
        let fault = prepare(&hosted.together, None, &cli.common).err().unwrap();
        assert!(fault.to_string().contains("would destroy"));
    }
}
