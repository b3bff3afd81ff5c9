#include "runtime/lab/balance/balance.h"

#include "runtime/base/input_error.h"

namespace trackwright {
namespace {

constexpr std::size_t samples_kept = 48;
/// Games are summed in order of seed, so this many are held at a time.
constexpr int games_in_a_batch = 192;

struct GameResult {
    RunLog log;
    std::vector<TowerTally> towers;
    bool won = false;
    bool lost = false;
};

std::size_t skill_place(const Balance& balance, int seed) {
    const std::size_t count = balance.skills.size();
    return (static_cast<std::size_t>(seed) + count - 1) % count;
}

GameResult result_of(const Balance& balance, int seed, Cancellation cancellation) {
    const BotOrders orders = balance.orders(balance.skills[skill_place(balance, seed)].skill, seed);
    BotRun run = play_game(balance.game, orders, cancellation);
    return {std::move(run.log), tower_tallies(run.world), run.won(), run.world.outcome == Outcome::lost};
}

void add_waves(SkillTally& tally, const GameResult& result, int seed) {
    bool alive = true;
    for (std::size_t i = 0; i < std::min(tally.waves.size(), result.log.waves.size()); ++i) {
        const WaveLog& played = result.log.waves[i];
        WaveTally& wave = tally.waves[i];
        const bool fatal = alive && result.lost && difficulty_of(played) == 1;
        alive = alive && !fatal;
        wave.fatal += fatal ? 1 : 0;
        wave.survived += alive && played.cleared ? 1 : 0;
        if (!played.cleared && played.lives_lost == 0) continue;
        ++wave.played;
        wave.lives_lost += static_cast<double>(played.lives_lost);
        wave.spare_money += static_cast<double>(played.spare_money);
        wave.difficulty += difficulty_of(played);
        if (wave.samples.size() < samples_kept) wave.samples.push_back({seed, difficulty_of(played)});
    }
}

void add_game(Balance& balance, const GameResult& result, int seed) {
    SkillTally& tally = balance.skills[skill_place(balance, seed)];
    ++balance.runs;
    ++tally.games;
    tally.wins += result.won ? 1 : 0;
    tally.unfinished += result.won || result.lost ? 0 : 1;
    if (result.won && !tally.first_winning_seed) tally.first_winning_seed = seed;
    add_waves(tally, result, seed);
    for (std::size_t type = 0; type < tally.towers.size(); ++type) tally.towers[type].add(result.towers[type]);
    add_heat(balance.heat, result.log.heat);
}

}  // namespace

Rate rate_of(int count, int games) {
    if (games == 0) return {};
    constexpr double z = 1.959963984540054;
    const double share = static_cast<double>(count) / games;
    const double weight = z * z / games;
    const double centre = (share + weight / 2) / (1 + weight);
    const double reach = z * std::sqrt((share * (1 - share) + weight / 4) / games) / (1 + weight);
    return {share, count == 0 ? 0 : centre - reach, count == games ? 1 : centre + reach};
}

std::optional<double> WaveTally::mean(double WaveTally::* sum) const {
    return played > 0 ? std::optional(this->*sum / played) : std::nullopt;
}

int WaveTally::typical_seed() const {
    const auto gap = [&](const Sample& sample) { return std::abs(sample.difficulty - difficulty / played); };
    return std::min_element(samples.begin(), samples.end(), [&](Sample a, Sample b) { return gap(a) < gap(b); })->seed;
}

void TowerTally::add(const TowerTally& more) {
    for (const auto sum : {&TowerTally::built, &TowerTally::spent, &TowerTally::damage, &TowerTally::earned,
                           &TowerTally::hits, &TowerTally::misses}) {
        this->*sum += more.*sum;
    }
}

TowerTally tally_of(const Tower& tower) {
    return {1,
            static_cast<double>(tower.spent),
            tower.damage_dealt,
            static_cast<double>(tower.earned),
            static_cast<double>(tower.accuracy.hits),
            static_cast<double>(tower.accuracy.misses)};
}

std::optional<double> TowerTally::hit_rate() const {
    return hits + misses > 0 ? std::optional(hits / (hits + misses)) : std::nullopt;
}

std::vector<TowerTally> tower_tallies(const World& world) {
    std::vector<TowerTally> tallies(world.rules().towers.size());
    for (const Tower& tower : world.towers) tallies[tower.type].add(tally_of(tower));
    return tallies;
}

double SkillTally::share_spent_on(std::size_t type) const {
    double total = 0;
    for (const TowerTally& tower : towers) total += tower.spent;
    return total > 0 ? towers[type].spent / total : 0;
}

BotOrders Balance::orders(Skill skill, int seed) const {
    return {skill, {.seed = seed, .difficulty = options.difficulty}, options.last_wave};
}

Balance new_balance(std::shared_ptr<const Game> game, BalanceOptions options) {
    Balance balance{.game = std::move(game), .options = std::move(options)};
    const BotRun start = new_bot_run(balance.game, balance.orders(Skill::careless, 0));
    balance.heat = start.log.heat;
    for (const Skill skill : balance.options.skills) {
        balance.skills.push_back(
            {.skill = skill, .waves = std::vector<WaveTally>(start.last_wave), .towers = tower_tallies(start.world)});
    }
    return balance;
}

void play_more(Balance& balance, int runs, const Work& work) {
    if (balance.options.first_seed > never - balance.runs - runs) {
        throw InputError("seeds must stay below " + std::to_string(never));
    }
    for (int done = 0; done < runs && !work.cancellation.asked(); done += games_in_a_batch) {
        const int count = std::min(games_in_a_batch, runs - done);
        const int first_seed = balance.options.first_seed + balance.runs;
        std::vector<GameResult> results(count);
        for_each_index(results.size(), work.part(1.0 * done / runs, 1.0 * (done + count) / runs), [&](std::size_t i) {
            results[i] = result_of(balance, first_seed + static_cast<int>(i), work.cancellation);
        });
        for (int i = 0; i < count && !work.cancellation.asked(); ++i) add_game(balance, results[i], first_seed + i);
    }
}

}  // namespace trackwright
