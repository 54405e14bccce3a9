"""The models' downloads, from a stand-in for the hub."""

import json
import logging
import shutil
from types import SimpleNamespace

import huggingface_hub
import pytest
from huggingface_hub import constants
from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

from aliasgame.bots import model as encoder
from aliasgame.model_hub import Pin, fetch, sha256
from aliasgame.voice import convert
from aliasgame.voice import model as voice
from tests.cli.run import aliasgame
from tests.support.hub import stand_in_hub
from tests.support.marks import needs_model
from tests.support.servers import MODEL

pytestmark = pytest.mark.full

WHISPER = {
    "config.json": b'{"d_model": 1}',
    "generation_config.json": b"{}",
    "tokenizer.json": b"[]",
    "model.safetensors": b"weights",
}


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with stand_in_hub(tmp_path / "cache") as hub:
        for name, value in hub.variables.items():
            monkeypatch.setenv(name, value)
        # The hub's client reads its variables once, when it is imported.
        url = hub.variables["HF_ENDPOINT"] + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url)
        monkeypatch.setattr(constants, "ENDPOINT", hub.variables["HF_ENDPOINT"])
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(hub.cache))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(voice, "user_cache_path", lambda *_, **__: hub.cache)
        yield hub


@pytest.fixture
def encoder_hub(hub):
    hub.files[encoder.WEIGHTS] = (MODEL / "model_quantized.onnx").read_bytes()
    hub.files[encoder.TOKENIZER] = (MODEL / "tokenizer.json").read_bytes()
    return hub


@pytest.fixture
def voice_hub(hub, monkeypatch, tmp_path):
    """The default model is a few bytes, and converting it is copying them."""

    def copy(source, target):
        shutil.copyfile(source / "model.safetensors", target / "model.bin")

    hashes = {}
    for name, body in WHISPER.items():
        (tmp_path / name).write_bytes(hub.files.setdefault(name, body))
        hashes[name] = sha256(tmp_path / name)
    monkeypatch.setitem(voice.PINS, voice.DEFAULT, Pin("b" * 40, hashes))
    monkeypatch.setattr(convert, "convert", copy)
    return hub


def downloads(hub):
    """Since this was last asked."""
    paths = [path for method, path in hub.asked if method == "GET" and "/resolve/" in path]
    hub.asked.clear()
    return [path.partition("/resolve/")[2] for path in paths]


def flip_a_bit(body):
    return body[:-1] + bytes([body[-1] ^ 1])


def damage(file):
    file.write_bytes(flip_a_bit(file.read_bytes()))


@needs_model
def test_the_pinned_revision_is_downloaded_once_and_again_if_it_is_damaged(encoder_hub, caplog):
    weights = f"{encoder.PIN.revision}/{encoder.WEIGHTS}"
    files = encoder.from_hub(lambda _: None)
    assert downloads(encoder_hub) == [f"{encoder.PIN.revision}/tokenizer.json", weights]
    assert (encoder.from_hub(lambda _: None), encoder_hub.asked) == (files, [])

    damage(files.weights)
    assert encoder.from_hub(lambda _: None) == files
    assert downloads(encoder_hub) == [weights]
    assert files.weights.read_bytes() == encoder_hub.files[encoder.WEIGHTS]
    assert "is damaged, so it is downloaded again" in caplog.text


@needs_model
@pytest.mark.parametrize("name", [encoder.WEIGHTS, encoder.TOKENIZER])
def test_a_wrong_download_is_named_and_neither_used_nor_kept(encoder_hub, name):
    right = encoder_hub.files[name]
    encoder_hub.files[name] = flip_a_bit(right)
    status, out, errors = aliasgame("guess", stdin=b'{"clue": "animal that barks"}')
    assert (status, "dog" in json.loads(out)["guesses"]) == (0, True)
    assert f"the computer is weaker: the {name} that came has the wrong SHA-256" in errors
    assert not [file for file in encoder_hub.cache.rglob("*") if file.stat().st_size == len(right)]


@needs_model
@pytest.mark.parametrize("name", ["model_quantized.onnx", "tokenizer.json"])
@pytest.mark.parametrize("command", ["guess", "serve"])
def test_a_folder_with_another_model_is_refused(tmp_path, db, name, command):
    damage(shutil.copytree(MODEL, tmp_path / "model") / name)
    status, _, errors = aliasgame(command, "--model", tmp_path / "model", ALIASGAME_DB=str(db))
    assert (status, f"{name} has the wrong SHA-256" in errors) == (2, True)


@pytest.mark.parametrize("name", WHISPER)
def test_each_file_of_the_default_speech_model_is_checked(voice_hub, name):
    voice_hub.files[name] += b" "
    with pytest.raises(voice.NoModel, match=f"the {name} that came has the wrong SHA-256"):
        voice.find(voice.DEFAULT)
    assert voice.needs_download(voice.DEFAULT)
    voice_hub.files[name] = WHISPER[name]
    assert (voice.find(voice.DEFAULT) / "model.bin").read_bytes() == b"weights"


def test_a_damaged_speech_model_is_converted_again_from_sound_files(voice_hub):
    converted = voice.find(voice.DEFAULT) / "model.bin"
    assert len(downloads(voice_hub)) == 4
    damage(converted)
    damage(next(voice_hub.cache.rglob("model.safetensors")))
    assert (voice.find(voice.DEFAULT) / "model.bin").read_bytes() == b"weights"
    assert downloads(voice_hub) == [f"{'b' * 40}/model.safetensors"]


@pytest.mark.parametrize("name", [voice.DEFAULT, "another/whisper"])
@pytest.mark.parametrize("deleted", ["voice-*", "models--*"])
def test_a_download_is_needed_only_while_neither_form_is_kept(voice_hub, name, deleted):
    assert (voice.needs_download(name), voice_hub.asked) == (True, [])
    voice.find(name)
    voice_hub.asked.clear()
    shutil.rmtree(next(voice_hub.cache.glob(deleted)))
    assert not voice.needs_download(name)
    voice.find(name)
    assert voice_hub.asked == []


def test_no_download_is_needed_for_a_folder_a_wrong_name_or_a_kept_ready_model(voice_hub, tmp_path):
    assert not voice.needs_download(str(tmp_path))
    assert not voice.needs_download("small")
    voice_hub.files |= {"config.json": b"{}", "model.bin": b"ready", "vocabulary.json": b"[1]"}
    assert voice.needs_download("another/converted")
    voice.find("another/converted")
    assert not voice.needs_download("another/converted")


def test_with_xet_the_progress_only_rises_and_nothing_is_drawn(hub, monkeypatch, capsys):
    """The hub's own reporter is given the figures of a download whose writing lags."""

    def download(*_, tqdm_class, **__):
        how = {"total": 100, "log_level": logging.WARNING, "tqdm_class": tqdm_class}
        with XetDownloadProgressReporter(reconstruction_desc="", **how) as reporter:
            for received, written in [(30, 0), (50, 10), (70, 20), (80, 60), (110, 100)]:
                report = SimpleNamespace(
                    total_bytes=100,
                    total_bytes_completed=written,
                    total_bytes_completion_rate=1,
                    total_transfer_bytes_completed=received,
                    total_transfer_bytes_completion_rate=1,
                )
                reporter.update_progress(report)
        return "file"

    told = []
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    fetch("some/model", "file", told.append)
    assert told == [0, 30, 50, 70, 80, 99]
    assert capsys.readouterr().err == ""
