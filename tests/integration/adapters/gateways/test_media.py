"""Where a download may go, and who gets our credentials."""

import pytest
from yarl import URL

from core.adapters.gateways.media import Hosts
from core.domain.messages import MediaRef
from core.ports import MediaUnavailable
from tests.support.standins.storage import StorageStandin


@pytest.fixture(params=["meta", "twilio", "chatwoot"])
async def channel(request, connect):
    return await connect(request.param)


def photo(channel):
    return channel.event(channel.vendor.media_message(channel.phone, "image", b"foto", "image/png")).media


async def test_a_redirect_is_followed_as_spelled_and_without_credentials(channel, storage):
    channel.vendor.media_redirect = URL(f"{storage.url}/a%2Fb?sig=x%3D%2F%7E", encoded=True)
    assert (await channel.fetch(photo(channel), 1000)).content == storage.content
    ((path, headers),) = storage.requests
    assert path == "/a%2Fb?sig=x%3D%2F%7E"
    assert set(headers) == {"Host", "Accept", "Accept-Encoding", "User-Agent"}


async def test_the_limit_holds_when_no_length_is_declared(channel, storage):
    channel.vendor.media_redirect = storage.url
    with pytest.raises(MediaUnavailable, match="limite"):
        await channel.fetch(photo(channel), len(storage.content) - 1)


async def test_a_host_that_is_merely_named_is_not_called(channel, storage):
    channel.vendor.media_url = f"{storage.url}/foto"
    media = photo(channel) if channel.vendor.channel == "meta" else MediaRef(f"{storage.url}/foto")
    with pytest.raises(MediaUnavailable, match="não é do canal"):
        await channel.fetch(media, 1000)
    assert storage.requests == []


async def test_another_host_cannot_send_us_on_to_a_third(channel, storage):
    async with StorageStandin() as third:
        channel.vendor.media_redirect, storage.redirect = storage.url, third.url
        with pytest.raises(MediaUnavailable, match="não é do canal"):
            await channel.fetch(photo(channel), 1000)
        assert third.requests == []


async def test_a_redirect_loop_ends(channel, storage):
    channel.vendor.media_redirect, storage.redirect = storage.url, "/de-novo"
    with pytest.raises(MediaUnavailable, match="redirecionamentos demais"):
        await channel.fetch(photo(channel), 1000)


async def test_a_chatwoot_link_under_its_public_name_is_fetched_from_base_url(connect, storage):
    channel = await connect("chatwoot")
    public = MediaRef(photo(channel).locator.replace(channel.vendor.url, storage.url))
    assert (await channel.fetch(public, 1000)).content == b"foto"
    assert storage.requests == []


@pytest.mark.parametrize("locator", ["", "sem-endereco", "http://[", "http://:x/"])
async def test_a_link_that_is_no_address_is_refused(connect, locator):
    with pytest.raises(MediaUnavailable, match="não é do canal"):
        await (await connect("twilio")).fetch(MediaRef(locator), 1000)


@pytest.mark.parametrize(
    ("url", "owned", "trusted"),
    [
        ("https://api.example/a", True, True),
        ("https://api.example:443/a", True, True),
        ("https://cdn.example/a", False, True),
        ("http://api.example/a", False, False),
        ("https://api.example:8443/a", False, False),
        ("https://api.example.other.example/a", False, False),
        ("https://api.example@other.example/a", False, False),
    ],
)
def test_a_host_is_ours_only_with_the_same_scheme_name_and_port(url, owned, trusted):
    hosts = Hosts(("https://api.example/v1",), ("https://cdn.example",))
    assert (hosts.owns(URL(url)), hosts.trusts(URL(url))) == (owned, trusted)
