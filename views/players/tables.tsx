import type { Child, FC } from "hono/jsx";
import { Table } from "../ui/table.tsx";

/** A heading and its table, whose first column names each row. With no rows it shows nothing. */
export const TitledTable: FC<{ title: string; columns: string[]; rows: Child[][] }> = ({ title, columns, rows }) =>
  rows.length > 0 ? (
    <>
      <h2>{title}</h2>
      <Table label={title} columns={columns} stacked={columns.length > 4}>
        {rows.map(([name, ...values]) => (
          <tr>
            <th scope="row" class="wraps">
              {name}
            </th>
            {values.map((value) => (
              <td>{value}</td>
            ))}
          </tr>
        ))}
      </Table>
    </>
  ) : null;
