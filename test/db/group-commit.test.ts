import { expect, test } from "vitest";
import { inGroupCommit } from "../../src/db/group-commit.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

/** Gives work that writes a number, and what a second connection sees of it. */
function numbers() {
  server.sqlite.exec("create table numbers (value integer)");
  const insert = server.sqlite.prepare("insert into numbers values (?)");
  const saved = () => {
    const reader = new server.sqlite.constructor(server.databasePath, { readonly: true });
    const values = reader.prepare("select value from numbers order by rowid").pluck().all();
    reader.close();
    return values;
  };
  return { write: (value) => insert.run(value), saved };
}

test("work that throws is undone, and its neighbours in the commit are saved", async () => {
  const { write, saved } = numbers();
  const outcomes = await Promise.allSettled(
    [1, 2, 3].map((value) =>
      inGroupCommit(server.deps.db, () => {
        write(value);
        if (value === 2) throw new Error("two");
        return saved();
      }),
    ),
  );
  // Neither neighbour saw anything saved, so the three shared a commit.
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([[], "two", []]);
  expect(saved()).toEqual([1, 3]);
});

test("more than 64 at once take several commits, in order, and each is saved before it is answered", async () => {
  const { write, saved } = numbers();
  const values = Array.from({ length: 150 }, (_, value) => value);
  const savedBefore = await Promise.all(
    values.map(async (value) => {
      const before = await inGroupCommit(server.deps.db, () => write(value) && saved().length);
      expect(saved()).toContain(value);
      return before;
    }),
  );
  expect([...new Set(savedBefore)]).toEqual([0, 64, 128]);
  expect(saved()).toEqual(values);
});

test("an error that ends the transaction fails all who are in it, and the next commit works", async () => {
  const { write, saved } = numbers();
  const { db } = server.deps;
  server.sqlite.exec(
    "create trigger fault before insert on numbers when new.value = 2 begin select raise(rollback, 'gone'); end",
  );
  const outcomes = await Promise.allSettled([1, 2, 3].map((value) => inGroupCommit(db, () => write(value))));
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  await inGroupCommit(db, () => write(4));
  expect(saved()).toEqual([4]);
});
