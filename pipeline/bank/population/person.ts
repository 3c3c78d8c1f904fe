import { memoized } from '../../support/collections.js';
import { daysBetween } from '../../support/dates.js';
import { TODAY } from '../clock.js';
import type { Address, Profile } from '../records.js';
import type { Draw } from './draw.js';
import type { Community, Place } from './pools.js';
import type { Job } from './population-file.js';
import { drawKin, firstNamer } from './relatives.js';

export const SENIOR_AGE = 60;
const BIRTH_FAMILY = ['Father', 'Mother', 'Brother', 'Sister'];
const MAIL_DOMAINS = ['example.com', 'example.net', 'example.org'];

export interface Person {
  profile: Profile;
  job: Job;
  community: Community;
  /** Where they live now, and so where their branch is. */
  place: Place;
  /** The age of the main account in days. Nothing of theirs is older. */
  daysWithBank: number;
  canBorrow: boolean;
}

function maritalStatus(draw: Draw, age: number, job: Job): Profile['marital_status'] {
  if (!job.married && (age < 24 || draw.chance(age < 31 ? 0.55 : 0.06))) return 'Single';
  if (age >= SENIOR_AGE && draw.chance(0.2)) return 'Widowed';
  return !job.married && age > 32 && draw.chance(0.04) ? 'Divorced' : 'Married';
}

function addressAt(draw: Draw, { locality, city, state, pincode }: Place, job: Job): Address {
  const line1 =
    !job.small_town && draw.chance(0.5)
      ? `Flat ${draw.int(1, 9)}0${draw.int(1, 6)} ${draw.pick(draw.pools.buildings)}`
      : `${draw.int(1, 180)} ${draw.pick(draw.pools.streets)}`;
  return { line1, line2: locality, city, state, pincode };
}

function homeAndResidence(draw: Draw, community: Community, job: Job): [Place, Place] {
  const { places, metros } = draw.pools;
  const region = places.filter(({ state }) => community.states.includes(state));
  const towns = job.small_town ? region.filter(({ city }) => !metros.includes(city)) : [];
  const home = draw.pick(towns.length > 0 ? towns : region);
  if (job.earns !== 'salary' || !draw.has('moved_to_metro')) return [home, home];
  const metro = draw.pick(metros);
  return [home, metro === home.city ? home : draw.pick(places.filter(({ city }) => city === metro))];
}

export function drawPerson(draw: Draw): Person {
  const { jobs, segments, kyc } = draw.population;
  const job = draw.weighted(jobs, ({ weight }) => weight);
  const community = draw.weighted(draw.pools.communities, ({ weight }) => weight);
  const age = draw.int(...job.ages);
  const gender = job.gender ?? (draw.chance(0.44) ? 'female' : 'male');
  const marital_status = maritalStatus(draw, age, job);
  const firstName = firstNamer(draw, community);
  const surname = draw.pick(community.surnames);
  const birthSurname = gender === 'female' && marital_status !== 'Single' ? draw.pick(community.surnames) : surname;
  const name = `${firstName(gender, age)} ${surname}`;
  // Pay rises with the years spent in a job.
  const [lowest, highest] = job.income;
  const seniority = job.earns === 'salary' ? (age - job.ages[0]) / (job.ages[1] - job.ages[0] + 1) : draw.fraction();
  const income = Math.round((lowest + ((highest - lowest) * (seniority + draw.fraction())) / 2) / 500) * 500;
  const [home, place] = homeAndResidence(draw, community, job);
  const permanent_address = addressAt(draw, home, job);
  const profile: Profile = {
    name,
    age,
    gender,
    senior_citizen: age >= SENIOR_AGE,
    segment: income >= segments.HNI ? 'HNI' : income >= segments.AFFLUENT ? 'AFFLUENT' : 'MASS',
    profession: job.profession,
    sector: job.sector,
    employer: draw.pick(job.employers),
    marital_status,
    monthly_income: income,
    kyc_status: draw.keyOf(kyc),
    email: `${draw.ids.mailbox(name)}@${draw.pick(MAIL_DOMAINS)}`,
    phone: `+91${draw.ids.next('phone')}`,
    communication_address: place === home ? { ...permanent_address } : addressAt(draw, place, job),
    permanent_address,
    relatives: drawKin(draw, { age, gender, marital_status }).map(([relationship, kinGender, kinAge]) => ({
      name: `${firstName(kinGender, kinAge)} ${BIRTH_FAMILY.includes(relationship) ? birthSurname : surname}`,
      relationship,
      age: kinAge,
    })),
  };
  const mostDays = Math.max(Math.min(age - 18, 22) * 365, 180);
  const daysWithBank = draw.int(Math.min(mostDays, 4 * 365), mostDays);
  return { profile, job, community, place, daysWithBank, canBorrow: job.earns !== 'allowance' };
}

const otherSurnames = memoized(({ community, profile }: Person) => {
  const family = [profile, ...profile.relatives];
  return community.surnames.filter((other) => !family.some(({ name }) => name.endsWith(` ${other}`)));
});

/** Someone of the same community from outside the family. */
export function acquaintance(draw: Draw, person: Person): string {
  const { community } = person;
  const surname = draw.pick(otherSurnames(person));
  return `${draw.pick(draw.chance(0.5) ? community.female : community.male)} ${surname}`;
}

/** The senior rate goes by age on the day of booking. */
export function wasSeniorOn({ age }: Profile, date: string): boolean {
  return age - Math.floor(daysBetween(date, TODAY) / 365) >= SENIOR_AGE;
}
