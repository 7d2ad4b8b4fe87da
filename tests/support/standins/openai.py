"""A Chat Completions server, with model look-up and transcription."""

from collections import deque

from aiohttp import web

from tests.support.standins.server import Standin, settled
from tests.support.standins.strict_schema import strict_mode_flaw

# Status, error.type, error.code, error.param.
ERRORS = {
    "retryable": (503, "server_error", "server_is_overloaded", None),
    "server_error": (500, "server_error", None, None),
    "rate_limit": (429, "requests", "rate_limit_exceeded", None),
    "no_credit": (429, "insufficient_quota", "credit_balance_exhausted", None),
    "auth": (401, "invalid_request_error", "invalid_api_key", None),
    "missing_model": (404, "invalid_request_error", "model_not_found", None),
    "refused_temperature": (400, "invalid_request_error", "unsupported_value", "temperature"),
    "refused_effort": (400, "invalid_request_error", "unsupported_parameter", "reasoning_effort"),
    "permanent": (400, "invalid_request_error", "context_length_exceeded", "messages"),
}
# The message and finish_reason of a 200 that holds no usable answer.
UNUSABLE = {
    "refusal": ({"content": None, "refusal": "Não posso ajudar com isso."}, "stop"),
    "length": ({"content": '{"s":1}Nosso prazo é de'}, "length"),
    "content_filter": ({"content": "Nosso"}, "content_filter"),
    "no_resources": ({"content": '{"s":5}A visita técnica não é'}, "insufficient_system_resource"),
    "empty": ({"content": None}, "stop"),
}
# Status and body, as other vendors word their errors.
FOREIGN = {
    "google_key": (
        400,
        [{"error": {"code": 400, "message": "Please pass a valid API key", "status": "INVALID_ARGUMENT"}}],
    ),
    "groq_limit": (
        413,
        {"error": {"message": "Request too large: tokens per minute", "code": "rate_limit_exceeded"}},
    ),
}


class OpenAIStandin(Standin):
    """Answers from `script` while it lasts, then from `responder(body)`, which may be async.

    A request with neither gets a 500 and is counted in `unscripted`. Like OpenAI, it refuses a schema that
    strict mode does not take. Unlike it, it answers whatever it is told to, as a server that ignores schemas.
    """

    FAULTS = (*ERRORS, *UNUSABLE, *FOREIGN, "garbage", "timeout", "disconnect", "proxy")

    def __init__(self, script=(), *, responder=None, api_key="sk-chave-de-teste"):
        super().__init__()
        self.script = deque(script)
        self.responder = responder
        self.api_key = api_key
        self.requests = []  # The JSON body of every chat call, failed ones included.
        self.unscripted = 0
        self.error_headers = {"retry-after-ms": "1"}
        self.refused = {}  # A parameter that it does not take, and the message of its 400.
        self.alternating = False  # Like Mistral's and Gemma's templates, it wants user and assistant in turn.
        self.models = {"gpt-6-luna": None}  # Id to shutdown date. None for a server without the route.
        self.transcript = "quero falar com um atendente"  # Or a function of the audio's bytes.
        self.transcriptions = []

    @property
    def base_url(self):
        return f"{self.url}/v1"

    @property
    def env(self):
        return {"OPENAI_API_KEY": self.api_key, "OPENAI_BASE_URL": self.base_url}

    def routes(self):
        return [
            web.post("/v1/chat/completions", self._chat),
            web.get("/v1/models/{id:.+}", self._model),
            web.post("/v1/audio/transcriptions", self._transcribe),
        ]

    def _error(self, request, fault):
        status, kind, code, param = ERRORS[fault]
        # Some servers quote the key that they were given.
        message = f"{code or kind} for {request.headers.get('Authorization')}"
        error = {"message": message, "type": kind, "code": code, "param": param}
        return web.json_response({"error": error}, status=status, headers=self.error_headers)

    def _authorised(self, request):
        return self.api_key is None or request.headers.get("Authorization") == f"Bearer {self.api_key}"

    async def _failure(self, request, fault):
        if fault in ERRORS:
            return self._error(request, fault)
        if fault in FOREIGN:
            return web.json_response(FOREIGN[fault][1], status=FOREIGN[fault][0])
        if fault == "garbage":
            return web.Response(text="<html>Bem-vindo</html>", content_type="text/html")
        return await self._break_off(request, fault)

    def _objection(self, body):
        roles = [message["role"] for message in body["messages"] if message["role"] != "system"]
        if self.alternating and roles != ["user", *["assistant", "user"] * (len(roles) // 2)]:
            return "Conversation roles must alternate user/assistant/user/assistant/..."
        if refused := [message for name, message in self.refused.items() if name in body]:
            return refused[0]
        schema = body.get("response_format", {}).get("json_schema")
        flaw = schema and strict_mode_flaw(schema)
        return flaw and f"Invalid schema for response_format: {flaw}"

    async def _chat(self, request):
        body = await request.json()
        self.requests.append(body)
        if objection := self._objection(body):
            return web.json_response({"error": {"message": objection, "param": None}}, status=400)
        fault = await self._fault(body) if self._authorised(request) else "auth"
        if fault in UNUSABLE:
            message, finish = UNUSABLE[fault]
        elif fault:
            return await self._failure(request, fault)
        elif self.script or self.responder:
            text = self.script.popleft() if self.script else await settled(self.responder(body))
            message, finish = {"content": text}, "stop"
            if isinstance(text, dict):  # Its `tool_calls`.
                message, finish = {"content": None} | text, "tool_calls"
        else:
            self.unscripted += 1
            return self._error(request, "server_error")
        read, written = request.content_length // 4, len(message["content"] or "") // 4 + 1
        choice = {"index": 0, "message": {"role": "assistant", "refusal": None} | message}
        return web.json_response(
            {
                "id": f"chatcmpl-{len(self.requests)}",
                "object": "chat.completion",
                "created": 1798200000,
                "model": body["model"],
                "choices": [choice | {"finish_reason": finish, "logprobs": None}],
                "usage": {
                    "prompt_tokens": read,
                    "completion_tokens": written,
                    "total_tokens": read + written,
                },
            }
        )

    async def _model(self, request):
        name = request.match_info["id"]
        if not self._authorised(request):
            return self._error(request, "auth")
        if self.models is None:
            raise web.HTTPNotFound
        if name not in self.models:
            return self._error(request, "missing_model")
        return web.json_response({"id": name, "object": "model", "shutdown_date": self.models[name]})

    async def _transcribe(self, request):
        form = dict(await request.post())
        upload = form.pop("file")
        call = form | {
            "filename": upload.filename,
            "mime": upload.content_type,
            "content": upload.file.read(),
        }
        self.transcriptions.append(call)
        if fault := await self._fault(call) if self._authorised(request) else "auth":
            return await self._failure(request, fault)
        if call["model"] == "gpt-transcribe" and "language" in call:
            return web.json_response({"error": {"message": "Use languages", "param": "language"}}, status=400)
        if not upload.filename.endswith((".flac", ".mp3", ".mp4", ".m4a", ".ogg", ".wav", ".webm")):
            return web.json_response(
                {"error": {"message": "Invalid file format.", "param": None}}, status=400
            )
        text = (
            await settled(self.transcript(call["content"])) if callable(self.transcript) else self.transcript
        )
        return web.json_response({"text": text})
