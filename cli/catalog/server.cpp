#include "catalog/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <csignal>
#include <future>

#include "catalog/api.hpp"
#include "catalog/submission.hpp"
#include "common/files.hpp"

namespace nullwell::cli {
namespace {

using httplib::Request;
using httplib::Response;
using nlohmann::ordered_json;

// A connection holds a thread. These are beside those that wait for replays, so reads always have some.
constexpr size_t spareThreads = 128;
constexpr size_t mostConnectionsWaiting = 512;
constexpr int keepAliveSeconds = 2;

void answer(Response& response, std::string json) {
  response.set_content(std::move(json), "application/json");
}

void refuse(Response& response, const Refusal& refusal) {
  response.status = refusal.kind.status;
  if (refusal.retryAfter > 0) response.set_header("Retry-After", std::to_string(refusal.retryAfter));
  const ordered_json body{{"error", {{"code", refusal.kind.code}, {"message", refusal.what()}}}};
  answer(response, body.dump(-1, ' ', false, ordered_json::error_handler_t::replace));
}

Refusal refusalFor(const std::exception_ptr& thrown) try {
  std::rethrow_exception(thrown);
} catch (const Refusal& refusal) {
  return refusal;
} catch (const InputError& error) {
  return {Refusal::badRequest, error.what()};
} catch (const std::exception& error) {
  fmt::print(stderr, "nullwell: {}\n", error.what());
  return {Refusal::failed, "The catalog failed, and has logged why."};
}

// For what the library refuses by itself.
Refusal refusalFor(int status) {
  if (status == Refusal::notFound.status) return {Refusal::notFound, "There is no such route. See /v1."};
  if (status == Refusal::tooLarge.status) {
    return {Refusal::tooLarge, fmt::format("A body may have {} bytes at most.", mostBodyBytes)};
  }
  return {{.status = status, .code = Refusal::badRequest.code}, httplib::status_message(status)};
}

// Read here, because the library would take what curl sends by default for a small form.
std::string bodyOf(const Request& request, const Response& response, const httplib::ContentReader& read) {
  if (request.is_multipart_form_data()) throw InputError("The body must be JSON, not a form.");
  std::string body;
  const auto append = [&](const char* bytes, size_t count) {
    body.append(bytes, count);
    return true;
  };
  if (!read(append)) throw refusalFor(std::max(response.status, Refusal::badRequest.status));
  return body;
}

// A proxy appends the address that it saw. The library would believe the first, which a client can forge.
std::string clientOf(const Request& request, const std::vector<std::string>& proxies) {
  constexpr const char* header = "X-Forwarded-For";
  const size_t headers = request.get_header_value_count(header);
  if (headers == 0 || std::ranges::count(proxies, request.remote_addr) == 0) return request.remote_addr;
  const std::string hops = request.get_header_value(header, "", headers - 1);
  return hops.substr(hops.find_last_of(", ") + 1);
}

void addRoutes(httplib::Server& server, Api& api, const ServerOptions& options) {
  const auto get = [&](const char* path, auto route) {
    server.Get(path,
               [route](const Request& request, Response& response) { answer(response, route(request)); });
  };
  get("/(v1/?)?", [&](const Request&) { return api.about(); });
  get("/v1/species", [&](const Request& request) { return api.listSpecies(request.params); });
  get("/v1/species/:signature",
      [&](const Request& request) { return api.species(request.path_params.at("signature")); });
  get("/v1/species/:signature/finds", [&](const Request& request) {
    return api.listFinds(request.path_params.at("signature"), request.params);
  });
  server.Post(
      "/v1/finds", [&](const Request& request, Response& response, const httplib::ContentReader& read) {
        answer(response, api.submit(clientOf(request, options.proxies), bodyOf(request, response, read)));
      });
  server.Options("/v1/finds", [](const Request&, Response& response) {
    response.status = httplib::StatusCode::NoContent_204;
    response.set_header("Access-Control-Allow-Methods", "POST");
    response.set_header("Access-Control-Allow-Headers", "Content-Type");
    response.set_header("Access-Control-Max-Age", "86400");
  });
  server.set_exception_handler([](const Request&, Response& response, const std::exception_ptr& thrown) {
    refuse(response, refusalFor(thrown));
  });
  server.set_error_handler([](const Request&, Response& response) {
    if (response.body.empty()) refuse(response, refusalFor(response.status));
  });
}

void configure(httplib::Server& server, const ServerOptions& options) {
  server.new_task_queue = [threads = spareThreads + options.queue] {
    return new httplib::ThreadPool(threads, threads, mostConnectionsWaiting);
  };
  // Any page may call: nothing here is private, and nothing is taken on trust.
  server.set_default_headers({{"Access-Control-Allow-Origin", "*"},
                              {"Access-Control-Expose-Headers", "Retry-After"},
                              {"Cache-Control", "no-store"},
                              {"X-Content-Type-Options", "nosniff"}});
  server.set_payload_max_length(mostBodyBytes);
  server.set_keep_alive_timeout(keepAliveSeconds);
  server.set_tcp_nodelay(true);
  // The library's SO_REUSEPORT would let a second catalog share the port, and take half of the finds.
  server.set_socket_options(
      [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
}

// Returns the server's URL.
std::string bind(httplib::Server& server, const ServerOptions& options) {
  const int port = options.port == 0                                 ? server.bind_to_any_port(options.host)
                   : server.bind_to_port(options.host, options.port) ? options.port
                                                                     : -1;
  if (port < 0) {
    throw InputError(fmt::format("Cannot listen on {} port {}: it is taken, or not this machine's to take.",
                                 options.host, options.port));
  }
  const bool isIpv6 = options.host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}", isIpv6 ? '[' + options.host + ']' : options.host, port);
}

}  // namespace

void serveCatalog(const std::string& databasePath, const ServerOptions& options, int replayThreads) {
  // Blocked before any thread starts, so that they all leave these to sigwait.
  sigset_t stopSignals;
  sigemptyset(&stopSignals);
  sigaddset(&stopSignals, SIGINT);
  sigaddset(&stopSignals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stopSignals, nullptr);

  Api api(databasePath, options, replayThreads);
  httplib::Server server;
  configure(server, options);
  addRoutes(server, api, options);
  File::standardOutput().write(fmt::format("Listening on {}\n", bind(server, options)));

  auto listening = std::async(std::launch::async, [&] {
    const bool stoppedCleanly = server.listen_after_bind();
    if (!stoppedCleanly) kill(getpid(), SIGTERM);
    return stoppedCleanly;
  });
  server.wait_until_ready();
  int received = 0;
  sigwait(&stopSignals, &received);
  server.stop();
  // Requests under way are finished, unless a second signal comes.
  pthread_sigmask(SIG_UNBLOCK, &stopSignals, nullptr);
  if (!listening.get()) throw std::runtime_error("The catalog could no longer accept connections.");
}

}  // namespace nullwell::cli
