"""Another host, to which a gateway may redirect a download. It notes what it is sent."""

from aiohttp import web

from tests.support.standins.server import Standin


class StorageStandin(Standin):
    content = b"guardado em outro lugar"

    def __init__(self):
        super().__init__()
        self.requests = []  # The path as it was spelled, and the headers.
        self.redirect = None

    def routes(self):
        return [web.get("/{path:.*}", self._serve)]

    async def _serve(self, request):
        self.requests.append((request.raw_path, dict(request.headers)))
        if self.redirect:
            raise web.HTTPFound(self.redirect)
        # With no Content-Length, only counting the bytes can enforce a limit.
        response = web.StreamResponse()
        await response.prepare(request)
        await response.write(self.content)
        return response
