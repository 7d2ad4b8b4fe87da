"""OpenAI's SDK, with its one retry, and its errors in our words. Importing it takes over a second."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import anyio
import openai

from core.adapters.gateways.http import retry_after
from core.adapters.llm.failures import Failure, Service, too_long, unfinished

RETRIES = 1
LONGEST_WAIT = 5  # Seconds. Past it, the customer is better served by the local engine.
MAX_BODY = 2 * 2**20  # It may carry the model's reasoning beside its answer.


class _Overflow(openai.OpenAIError):
    """Of the SDK's own kind, which it does not retry."""


async def _cap(response: Any) -> None:
    """The SDK reads a body whole. Bytes count once unpacked, since a model in a loop compresses well."""
    chunks = response.aiter_bytes

    async def capped(*arguments: Any, **options: Any) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in chunks(*arguments, **options):
            if (size := size + len(chunk)) > MAX_BODY:
                raise _Overflow
            yield chunk

    response.aiter_bytes = capped


def http_client(service: Service) -> Any:
    """Call it in a thread."""

    async def spare_a_useless_retry(response: Any) -> None:
        if response.is_error:
            lasting = service.failure(response.status_code, await response.aread()).alert
            if lasting or (retry_after(response.headers) or 0) > LONGEST_WAIT:
                response.headers["x-should-retry"] = "false"

    anyio.run(anyio.sleep, 0)  # Loads the client's backend, which the first call would import on the loop.
    hooks = {"response": [_cap, spare_a_useless_retry]}
    return openai.DefaultAioHttpClient(follow_redirects=False, event_hooks=hooks)


def client_options(service: Service) -> dict[str, Any]:
    return {
        "base_url": service.url,
        "api_key": service.key or "none",  # The client insists on one; a local server ignores it.
        "timeout": service.timeout,
        "max_retries": RETRIES,
    }


@asynccontextmanager
async def as_failures(service: Service) -> AsyncIterator[None]:
    """No cause is chained, because a server may quote the key in its error."""
    try:
        # The SDK's time-out is for each read, so a server that drips would never reach it.
        async with asyncio.timeout((RETRIES + 1) * service.timeout + LONGEST_WAIT):
            yield
    except (TimeoutError, openai.APITimeoutError) as error:
        if not _timed_out(error):
            raise _no_connection() from None
        raise Failure("timeout", explanation="o servidor não respondeu a tempo") from None
    except openai.APIStatusError as error:
        raise service.failure(error.status_code, error.response.content) from None
    except _Overflow:
        raise too_long() from None
    except openai.LengthFinishReasonError:
        raise unfinished("length") from None
    except openai.ContentFilterFinishReasonError:
        raise unfinished("content_filter") from None
    except (openai.APIError, aiohttp.ClientError):
        raise _no_connection() from None
    except (ValueError, LookupError, TypeError, AttributeError):
        # What the SDK and LangChain raise on a 200 that is no completion.
        raise Failure("unreadable answer", explanation=service.not_a_model) from None


def _no_connection() -> Failure:
    return Failure("connection failed", explanation="não houve conexão com o servidor")


def _timed_out(error: BaseException | None) -> bool:
    """The SDK's aiohttp transport calls a refused or dropped connection a time-out too."""
    return error is not None and (isinstance(error, TimeoutError) or _timed_out(error.__cause__))
