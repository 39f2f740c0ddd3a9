import { HTTPException } from 'hono/http-exception';

export function missing(message: string): never {
  throw new HTTPException(404, { message });
}
