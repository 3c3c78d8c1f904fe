import type { Database, SeededCustomer } from '../records.js';
import { ShelvedBank } from '../shelved.js';
import { drawCustomer } from './customer.js';
import { Draw } from './draw.js';
import { Ids } from './ids.js';
import type { Population } from './population-file.js';

export { type Population, readPopulation } from './population-file.js';

/** The bank's customers. A larger scale adds customers and leaves the earlier ones as they were. */
export function seedCustomers(population: Population, seed: number, scale: number): Database<SeededCustomer> {
  const ids = new Ids(seed);
  const db = new ShelvedBank();
  const count = Math.max(Math.round(population.customers * scale), population.fewest_customers);
  for (let index = 0; index < count; index++) {
    const customer = drawCustomer(new Draw(population, ids, index));
    db.put(customer.login_context.customer_id, customer);
  }
  return db;
}
