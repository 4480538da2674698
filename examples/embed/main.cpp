// Walks a player to the first item on night 1, and then lets a bot play a night.
#include <iostream>

#include <aislelab/simcore.h>

int main() {
    namespace embed = aislelab::embed;
    embed::Rules rules(GAME_FILE);
    rules.set("hunter.chase_speed=4");

    embed::Session yours(rules, 1, "average");
    const embed::GridSquare item = yours.list().front();
    while (yours.seconds() < 20 && yours.tick({.go = item, .interact = true})) {
        for (const std::string& event : yours.events()) {
            std::cout << yours.seconds() << " s: " << event << '\n';
        }
    }

    embed::Session bots(rules, 1, "expert");
    while (bots.tick_with_bot()) {
    }
    std::cout << "expert bot 1: " << bots.outcome() << " after " << bots.seconds() << " s\n";
}
