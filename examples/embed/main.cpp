// Plays three nights: two from a script of inputs, and one with a bot.
#include <iostream>

#include <aislelab/simcore.h>

namespace {

namespace embed = aislelab::embed;

/// Heads for a square, and works on whatever is there.
void work_at(embed::Session& session, embed::GridSquare square, double seconds) {
    embed::Input input;
    input.go = square;
    input.interact = true;
    while (session.seconds() < seconds && session.tick(input)) {
        for (const embed::EventView& event : session.event_details()) {
            std::cout << session.seconds() << " s: " << event.kind << ' ' << event.subject << '\n';
        }
    }
}

void try_for_a_key() {
    const embed::Rules rules(DATASETS "/heist/game.toml");
    embed::Session session(rules, 1, "average");
    work_at(session, session.pickups().front().square, 30);
    std::cout << "in the " << session.area() << "; the first step is "
              << session.steps().front().name << '\n';
}

void play_aisle_7() {
    embed::Rules rules(DATASETS "/aisle7/game.toml");
    rules.set("hunter.chase_speed=4");
    embed::Session yours(rules, 1, "average");
    work_at(yours, yours.list().front(), 20);

    embed::Session bots(rules, 1, "expert");
    while (bots.tick_with_bot()) {
    }
    std::cout << "expert bot 1: " << bots.outcome() << " after " << bots.seconds() << " s\n";
}

}  // namespace

/// What the host calls. No exception may cross into it.
extern "C" int play_example() try {
    try_for_a_key();
    play_aisle_7();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

int main() {
    return play_example();
}
