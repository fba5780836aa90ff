//! A contract as eight characters to share, such as `K7F2-9QXA`.
//!
//! Seven hold the generator's version, the size, the threat and the seed. The eighth is a check,
//! which catches any one wrong character and any two neighbours swapped.

use std::fmt;
use std::str::FromStr;

use super::{Contract, Size, Threat};
use crate::fault::Fault;

/// Crockford's base 32: no I, L, O or U.
pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

const VERSION: u64 = 1;
pub const CODE_LENGTH: usize = 8;
const BITS: usize = 5;
const KINDS: u64 = (Size::ALL.len() * Threat::ALL.len()) as u64;
const SEEDS: u64 = Contract::SEEDS as u64;

/// The digits as a polynomial over the field of 32 elements. A whole code comes to zero.
fn checksum(digits: &[u8]) -> u8 {
    const FIELD: u8 = 0b10_0101;
    let doubled = |sum: u8| if sum < 16 { sum << 1 } else { (sum << 1) ^ FIELD };
    digits.iter().fold(0, |sum, digit| doubled(sum) ^ digit)
}

fn spell(number: u64) -> String {
    let mut digits: [u8; CODE_LENGTH] = std::array::from_fn(|place| {
        ((number << BITS) >> (BITS * (CODE_LENGTH - 1 - place))) as u8 % 32
    });
    digits[CODE_LENGTH - 1] = checksum(&digits);
    let mut code =
        String::from_iter(digits.map(|digit| char::from(ALPHABET.as_bytes()[digit as usize])));
    code.insert(CODE_LENGTH / 2, '-');
    code
}

fn digit(typed: char) -> Result<u8, Fault> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    let digit = ALPHABET.find(meant).map(|digit| digit as u8);
    digit
        .ok_or_else(|| Fault::new(format!("no code has `{typed}` in it"), "use letters and digits"))
}

fn read(typed: &str) -> Result<Contract, Fault> {
    let is_gap = |typed: &char| typed.is_whitespace() || matches!(typed, '-' | '‐'..='―' | '_');
    let digits: Vec<_> =
        typed.chars().filter(|c| !is_gap(c)).map(digit).collect::<Result<_, _>>()?;
    if digits.len() != CODE_LENGTH {
        let problem =
            format!("a code has {CODE_LENGTH} letters and digits, and this has {}", digits.len());
        return Err(Fault::new(problem, "copy the whole of it, and nothing more"));
    }
    if checksum(&digits) != 0 {
        return Err(Fault::new("it has a slip in it", "check each character against the original"));
    }
    let number =
        digits[..CODE_LENGTH - 1].iter().fold(0, |sum, &digit| sum << BITS | u64::from(digit));
    if number / SEEDS / KINDS != VERSION {
        let cure = "check it, or play it in the version that it came from";
        return Err(Fault::new("it is not from this version of Outcast", cure));
    }
    let kind = (number / SEEDS % KINDS) as usize;
    Ok(Contract {
        seed: (number % SEEDS) as u32,
        size: Size::ALL[kind / Threat::ALL.len()],
        threat: Threat::ALL[kind % Threat::ALL.len()],
    })
}

impl fmt::Display for Contract {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = (self.size as usize * Threat::ALL.len() + self.threat as usize) as u64;
        formatter.pad(&spell((VERSION * KINDS + kind) * SEEDS + u64::from(self.seed) % SEEDS))
    }
}

impl FromStr for Contract {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        read(typed).map_err(|fault| fault.at(format!("contract \"{}\"", typed.trim())))
    }
}

#[cfg(test)]
mod tests {
    use proptest::sample::select;

    use super::*;
    use crate::testing::check;

    const SOME: Contract = Contract { seed: 20_260_101, size: Size::Medium, threat: Threat::High };

    fn refusal(typed: &str) -> String {
        typed.parse::<Contract>().unwrap_err().to_string()
    }

    #[test]
    fn a_code_gives_back_its_contract() {
        let contracts = (0..Contract::SEEDS, select(&Size::ALL), select(&Threat::ALL));
        check(500, contracts, |(seed, size, threat)| {
            let contract = Contract { seed, size, threat };
            assert_eq!(contract.to_string().parse(), Ok(contract));
        });
    }

    #[test]
    fn case_gaps_and_look_alikes_make_no_difference() {
        let contract = Contract { seed: 1, ..SOME };
        let code = contract.to_string();
        for typed in [
            code.to_lowercase(),
            format!(" {} \n", code.replace('-', " ")),
            code.replace('-', "–"),
            code.replace('0', "o").replace('1', "l").replace('-', ""),
            code.replace('1', "I"),
        ] {
            assert_eq!(typed.parse(), Ok(contract), "{typed}");
        }
    }

    #[test]
    fn any_one_wrong_character_or_swap_is_refused() {
        let code: Vec<char> = SOME.to_string().replace('-', "").chars().collect();
        let mut slips = Vec::new();
        for place in 0..CODE_LENGTH {
            let with = |wrong| [&code[..place], &[wrong], &code[place + 1..]].concat();
            slips.extend(ALPHABET.chars().map(with));
            let mut swapped = code.clone();
            swapped.swap(place, place.saturating_sub(1));
            slips.push(swapped);
        }
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            assert!(refusal(&String::from_iter(slip)).contains("a slip"));
        }
    }

    #[test]
    fn fuzzing_contract_codes() {
        crate::testing::fuzz(&[SOME.to_string().as_bytes()], |bytes| {
            let read = String::from_utf8_lossy(bytes).parse::<Contract>();
            read.map(|contract| assert_eq!(contract.to_string().parse(), Ok(contract)))
        });
    }

    #[test]
    fn a_refusal_says_what_is_wrong() {
        assert!(refusal("").contains("this has 0"));
        assert!(refusal("K7F2-9QX").starts_with("contract \"K7F2-9QX\": a code has 8"));
        assert!(refusal("K7F2-9QXÄ").contains("`Ä`"));
        assert!(refusal(&spell((VERSION + 1) * KINDS * SEEDS)).contains("version"));
    }
}
