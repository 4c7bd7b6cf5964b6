"""Strips coding agents' session markers from an environment, and keeps their settings."""

from ._classify import Classified, classify
from ._detect import detect_agent
from ._sanitize import Dropped, explain_env, sanitize_env, scrub_process_env, unset_args
from ._table import RELEASES, RULES_VERSION, Agent, Policy

__all__ = [
    "RELEASES",
    "RULES_VERSION",
    "Agent",
    "Classified",
    "Dropped",
    "Policy",
    "classify",
    "detect_agent",
    "explain_env",
    "sanitize_env",
    "scrub_process_env",
    "unset_args",
]
