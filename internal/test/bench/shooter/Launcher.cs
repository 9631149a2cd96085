using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class Launcher_N : Weapon
{
    public Missile_N missile;
    public float speed = 20, charge = 1;

    protected override void Fire()
    {
        for (int i = 0; i < config.pellets; i++)
        {
            var aim = muzzle.rotation * Quaternion.Euler(0, UnityEngine.Random.Range(-config.spread, config.spread), 0);
            var shot = Instantiate(missile, muzzle.position, aim);
            shot.Init(Damage * charge, speed, gameObject);
        }
    }
}
