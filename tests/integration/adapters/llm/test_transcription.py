import pytest

from core.adapters.llm.settings import ModelSettings
from core.adapters.llm.transcription import OpenAITranscriber
from core.ports import ModelUnavailable
from tests.support.files import File
from tests.support.standins.openai import OpenAIStandin

NOTE = File(b"OggS\x00som", "audio/ogg; codecs=opus", "voz.oga")


@pytest.fixture
async def server():
    async with OpenAIStandin() as standin:
        yield standin


@pytest.fixture
async def connect(server):
    defaults = {"api_key": server.api_key, "base_url": server.base_url, "transcription_model": "ouvido"}
    made = []

    def connect(**settings):
        made.append(OpenAITranscriber(ModelSettings(**defaults | settings)))
        return made[-1]

    yield connect
    for transcriber in made:
        await transcriber.close()


@pytest.mark.parametrize(
    ("mime", "filename"),
    [
        (NOTE.mime, "audio.ogg"),
        ("audio/opus", "audio.ogg"),
        ("audio/mpeg", "audio.mp3"),
        ("audio/x-m4a", "audio.m4a"),
    ],
)
async def test_audio_goes_under_a_name_that_tells_its_format(connect, server, mime, filename):
    server.transcript = " não chegou \n"
    assert await connect().transcribe(File(NOTE.content, mime, NOTE.filename).opened()) == "não chegou"
    (call,) = server.transcriptions
    assert (call["model"], call["language"], call["filename"], call["content"]) == (
        "ouvido",
        "pt",
        filename,
        NOTE.content,
    )


async def test_it_may_have_its_own_server_and_key(connect, server):
    async with OpenAIStandin(api_key="outra") as other:
        await connect(transcription_base_url=other.base_url, transcription_api_key="outra").transcribe(
            NOTE.opened()
        )
        with pytest.raises(ModelUnavailable) as failure:
            await connect(transcription_base_url=other.base_url).transcribe(NOTE.opened())
    assert "BALCAO_TRANSCRIPTION_API_KEY" in failure.value.alert
    assert server.transcriptions == []


@pytest.mark.parametrize("fault", ["retryable", "disconnect"])
async def test_a_passing_fault_is_retried_with_the_whole_file(connect, server, fault):
    server.fail_next(fault)
    assert await connect().transcribe(NOTE.opened()) == server.transcript
    assert [call["content"] for call in server.transcriptions] == [NOTE.content] * 2


async def test_a_missing_model_names_the_setting(connect, server):
    server.fail_next("missing_model")
    with pytest.raises(ModelUnavailable) as failure:
        await connect().transcribe(NOTE.opened())
    assert "BALCAO_TRANSCRIPTION_MODEL" in failure.value.alert


@pytest.mark.parametrize(("fault", "cause"), [("garbage", "OPENAI_BASE_URL"), ("groq_limit", "HTTP 413")])
async def test_any_run_of_failures_alerts_with_its_cause(connect, server, fault, cause):
    transcriber, alerts = connect(), []
    server.fail_next(fault, times=3)
    for _ in range(3):
        with pytest.raises(ModelUnavailable) as failure:
            await transcriber.transcribe(NOTE.opened())
        alerts.append(failure.value.alert)
    assert alerts[:2] == [None, None]
    assert cause in alerts[2]


async def test_gpt_transcribe_gets_a_list_of_languages_and_only_the_formats_that_it_takes(connect, server):
    transcriber = connect(transcription_model="gpt-transcribe")
    assert await transcriber.transcribe(NOTE.opened()) == server.transcript
    with pytest.raises(ModelUnavailable, match="amr"):
        await transcriber.transcribe(File(b"#!AMR", "audio/amr", None).opened())
    assert [call["languages[]"] for call in server.transcriptions] == ["pt"]


async def test_the_chats_key_goes_only_to_the_chats_server(connect, server):
    async with OpenAIStandin(api_key=server.api_key) as other:
        with pytest.raises(ModelUnavailable, match="401"):
            await connect(transcription_base_url=other.base_url).transcribe(NOTE.opened())
    assert (
        await connect(transcription_base_url=f"{server.base_url}/").transcribe(NOTE.opened())
        == server.transcript
    )


async def test_silence_is_no_transcript(connect, server):
    server.transcript = " "
    with pytest.raises(ModelUnavailable, match="no speech"):
        await connect().transcribe(NOTE.opened())


async def test_the_check_names_a_missing_model(connect):
    (finding,) = await connect().check()
    assert (finding.level, "BALCAO_TRANSCRIPTION_MODEL" in finding.fix) == ("error", True)
