"""Synthesise the sounds in assets/sounds. Run with ``python -m scripts.make_sounds``."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22_050
PEAK = 0.22
FOLDER = Path(__file__).parent.parent / "assets" / "sounds"


def tone(start: float, end: float, seconds: float) -> list[float]:
    """A soft note that glides between two pitches and dies away."""
    count, phase, samples = int(RATE * seconds), 0.0, []
    for n in range(count):
        phase += math.tau * start * (end / start) ** (n / count) / RATE
        samples.append((math.sin(phase) + 0.2 * math.sin(2 * phase)) * _envelope(n, count))
    return samples


def noise(brightness: float, seconds: float) -> list[float]:
    """A burst of low-passed noise: a splash when bright, a rumble when dull."""
    rng, count, level, samples = random.Random(1), int(RATE * seconds), 0.0, []
    for n in range(count):
        level += brightness * (rng.uniform(-1, 1) - level)
        samples.append(level / math.sqrt(brightness) * _envelope(n, count))
    return samples


def layered(*parts: tuple[float, list[float]]) -> list[float]:
    """Sounds added together, each from its own time in seconds."""
    samples = [0.0] * max(int(when * RATE) + len(part) for when, part in parts)
    for when, part in parts:
        for n, sample in enumerate(part, int(when * RATE)):
            samples[n] += sample
    return samples


def tune(pitches: list[float], step: float) -> list[float]:
    """Notes one after another."""
    return layered(*((n * step, tone(pitch, pitch, 0.3)) for n, pitch in enumerate(pitches)))


def _envelope(n: int, count: int) -> float:
    """A 4 ms rise, so that nothing clicks, and then a fall to silence."""
    return min(1.0, n / (0.004 * RATE)) * (1 - n / count) ** 3


def main() -> None:
    """Write every sound."""
    sounds = {
        "place": (0.8, tone(420, 300, 0.08)),
        "lift": (0.7, tone(420, 640, 0.09)),
        "step": (0.6, layered((0, tone(190, 130, 0.06)), (0.07, tone(160, 115, 0.06)))),
        "refuse": (0.7, layered((0, tone(196, 190, 0.09)), (0.09, tone(165, 160, 0.12)))),
        "miss": (0.5, layered((0, noise(0.3, 0.22)), (0, tone(300, 620, 0.08)))),
        "hit": (1.0, layered((0, noise(0.06, 0.28)), (0, tone(150, 70, 0.22)))),
        "sunk": (1.0, layered((0, noise(0.04, 0.55)), (0.05, tone(240, 55, 0.5)))),
        "bonus": (0.8, tune([784.0, 1174.7], 0.07)),
        "best": (0.9, tune([784.0, 987.8, 1174.7, 1568.0, 1975.5], 0.05)),
        "win": (0.9, tune([523.3, 659.3, 784.0, 1046.5], 0.09)),
        "lose": (0.8, tune([392.0, 311.1, 261.6], 0.14)),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, (loudness, samples) in sounds.items():
        gain = 32767 * PEAK * loudness / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
