// Talks to the editor's routes. Every answer is an object, with a `refusal` if the thing was not done.

let token = "";

const refused = (message, more) => ({ refusal: { severity: "error", message, ...more } });
const UNREACHABLE = refused("the preview is not running", { hint: "start it again; what you typed is kept", is_unreachable: true });

async function answerOf(request) {
  try {
    const response = await request;
    if (response.headers.get("content-type")?.includes("json")) return await response.json();
    // After a restart the token is another, and comes with the next form.
    return refused(await response.text(), { is_outdated: response.status === 403 });
  } catch {
    return UNREACHABLE;
  }
}

export async function getForm({ piece, isNew }) {
  const answer = await answerOf(fetch(`/edit/form?${new URLSearchParams({ piece, ...(isNew && { new: isNew }) })}`));
  token = answer.token ?? token;
  return answer;
}

export function post(action, body) {
  const headers = { "content-type": "application/json", "x-kitgen-token": token };
  return answerOf(fetch(`/edit/${action}`, { method: "POST", headers, body: JSON.stringify(body) }));
}
