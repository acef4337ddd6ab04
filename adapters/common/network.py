"""Proxies, TLS and the wording of network errors, which are the same for every platform."""

import os
import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi


def proxy_for(url: str) -> str | None:
    """Reads the proxy variables, because aiohttp's trust_env costs each request two trips to a thread."""
    parts, proxies = urlsplit(url), getproxies()
    if proxy_bypass(parts.hostname or ""):
        return None
    proxy = proxies.get(parts.scheme.replace("ws", "http")) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Some Pythons, such as python.org's on macOS, have no root certificates.
    context.load_verify_locations(certifi.where())
    return context


def connector() -> aiohttp.TCPConnector:
    """The pool has no limit, so that calls that hang for some chats cannot starve the others."""
    return aiohttp.TCPConnector(limit=0, ssl=_tls())


def describe_failure(error: BaseException) -> str:
    """Says why a request failed. The error's own text is not used, as it may quote a token in a URL."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return (
            f"its certificate cannot be verified: {getattr(error.certificate_error, 'verify_message', '')}."
            " Check this machine's date; if a proxy signs certificates, name its root in SSL_CERT_FILE"
        )
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy in HTTPS_PROXY answered {error.status}"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return "the proxy in HTTPS_PROXY cannot be reached"
    if isinstance(error, aiohttp.ClientSSLError):
        return "TLS failed"
    if isinstance(error, TimeoutError):
        return "no answer"
    if isinstance(error, OSError) and error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return (
        "its name is not found"
        if isinstance(error, aiohttp.ClientConnectorDNSError)
        else type(error).__name__
    )
