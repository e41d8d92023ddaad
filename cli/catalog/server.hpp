#pragma once

#include <string>
#include <vector>

namespace nullwell::cli {

struct ServerOptions {
  std::string host = "127.0.0.1";
  int port = 8202;
  std::vector<std::string> proxies;  // whose X-Forwarded-For is believed
  int maxSide = 256;                 // the page's default; 1024 takes fifty times as long to replay
  int rate = 120;                    // submissions a minute a client: a few pages behind one address
  int queue = 32;                    // submissions waiting for replays: seconds of work at side 256
};

// Serves until SIGINT or SIGTERM.
void serveCatalog(const std::string& databasePath, const ServerOptions& options, int replayThreads);

}  // namespace nullwell::cli
