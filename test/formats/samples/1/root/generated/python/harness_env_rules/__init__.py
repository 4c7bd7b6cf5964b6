"""Strips coding agents' session markers from an environment, and keeps their settings."""

from ._detect import detect_agent
from ._sanitize import Dropped, explain_env, sanitize_env
from ._table import RULES_VERSION, Agent, Policy

__all__ = ["RULES_VERSION", "Agent", "Dropped", "Policy", "detect_agent", "explain_env", "sanitize_env"]
